package balas.ruby.stdlib.psych;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF16BEEncoding;
import org.jcodings.specific.UTF16LEEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** The pieces of a string or of what an IO reads, in UTF-8. */
final class YamlSource implements Supplier<byte[]> {
  private static final RubySymbol READ = RubySymbol.of("read");

  private final Context ctx;
  private @Nullable Object io;
  private RubyString rest;

  YamlSource(Context ctx, Object source) {
    this.ctx = ctx;
    Encoding encoding;
    if (Dispatch.respondsTo(ctx, source, READ, false)) {
      io = source;
      rest = read(source);
      Object external = Dispatch.callIfDefined(ctx, source, RubySymbol.of("external_encoding"));
      encoding = external == null || external == NIL ? null : Encodings.from(ctx, external);
      encoding = encoding != null && encoding.minLength() == 2 ? encoding : ASCIIEncoding.INSTANCE;
    } else {
      rest = Convert.toStr(ctx, source).copy(ctx);
      encoding = rest.encoding();
    }
    boolean marked = rest.length >= 2 && rest.byteAt(0) + rest.byteAt(1) == 0xfe + 0xff;
    if (marked && encoding.minLength() == 1) {
      encoding = rest.byteAt(0) == 0xff ? UTF16LEEncoding.INSTANCE : UTF16BEEncoding.INSTANCE;
    }
    if (!encoding.isUTF8() && encoding != ASCIIEncoding.INSTANCE) {
      convert(encoding);
    }
  }

  private void convert(Encoding encoding) {
    while (io != null) {
      RubyString more = read(io);
      rest.appendBytes(more, 0, more.length);
    }
    rest.setEncoding(encoding);
    if (!rest.isBroken()) {
      rest = Transcoding.convert(ctx, rest, UTF8Encoding.INSTANCE);
    } else if (!encoding.isAsciiCompatible()) {
      throw new Malformed("incomplete UTF-16 character", 0);
    }
  }

  private RubyString read(Object from) {
    Object piece = ctx.send(from, READ, (long) YamlInput.PIECE);
    RubyString bytes = piece == NIL ? RubyString.of(ctx, "") : Convert.toStr(ctx, piece).copy(ctx);
    io = bytes.length == 0 ? null : from;
    return bytes;
  }

  @Override
  public byte[] get() {
    ctx.poll();
    if (rest.length == 0 && io != null) {
      rest = read(io);
    }
    int count = Math.min(rest.length, YamlInput.PIECE);
    byte[] piece = Arrays.copyOfRange(rest.bytes(), rest.start, rest.start + count);
    rest.narrow(count, rest.length - count);
    return piece;
  }
}
