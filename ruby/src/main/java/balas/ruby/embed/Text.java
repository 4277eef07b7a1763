package balas.ruby.embed;

import balas.ruby.host.OsString;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;

/** Text between Ruby's bytes and Java's characters, with nothing replaced on the way. */
final class Text {
  private Text() {}

  /** Whether it is bytes, which no Java String would stand for. */
  static boolean isBinary(RubyString string) {
    return string.encoding() == ASCIIEncoding.INSTANCE && !string.isAscii();
  }

  /** Raises unless the bytes are characters. Binary ones are read as UTF-8. */
  static String toJava(Context ctx, RubyString string) {
    RubyString utf8 = asUtf8(ctx, string);
    if (utf8.isBroken()) {
      throw ctx.errors.typeError(
          "can't convert a String that is not valid UTF-8 into java.lang.String");
    }
    return utf8.toString();
  }

  static String toJava(Context ctx, RubySymbol symbol) {
    return OsString.isAscii(symbol.name) && symbol.name.indexOf(0) < 0
        ? symbol.name
        : toJava(ctx, RubyString.of(ctx, symbol));
  }

  /** For a message, which must get through whatever its bytes. */
  static String roughly(Context ctx, RubyString string) {
    try {
      return asUtf8(ctx, string).toString();
    } catch (RaiseException unconvertible) {
      return string.toString();
    }
  }

  private static RubyString asUtf8(Context ctx, RubyString string) {
    if (string.isAscii() || string.encoding() == UTF8Encoding.INSTANCE) {
      return string;
    }
    return string.encoding() == ASCIIEncoding.INSTANCE
        ? RubyString.of(ctx, string.toBytes(), UTF8Encoding.INSTANCE)
        : Convert.toStr(ctx, ctx.send(string, "encode", RubyString.of(ctx, "UTF-8")));
  }

  /** Raises for half of a surrogate pair, which UTF-8 cannot hold. */
  static RubyString toRuby(Context ctx, String text) {
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        throw ctx.errors.argumentError("a Java string has an unpaired surrogate at index " + at);
      }
      at += Character.charCount(point);
    }
    return RubyString.of(ctx, text);
  }
}
