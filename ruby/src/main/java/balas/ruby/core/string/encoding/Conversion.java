package balas.ruby.core.string.encoding;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jcodings.Encoding;
import org.jcodings.Ptr;
import org.jcodings.transcode.EConv;
import org.jcodings.transcode.EConvFlags;
import org.jcodings.transcode.EConvResult;
import org.jcodings.transcode.Transcoder;
import org.jcodings.transcode.TranscoderDB;
import org.jspecify.annotations.Nullable;

/**
 * A conversion under way from one encoding to another, which can take its input in pieces. The
 * encodings go by name, and both names are empty if it only decorates, as for newlines.
 */
public final class Conversion {
  /** jcodings drops inserted text that outgrows its buffer, once that is converted. */
  private static final int LONGEST_INSERTION = 1000;

  final EConv engine;
  final String source;
  final String destination;
  private final @Nullable Object fallback;

  Conversion(EConv engine, String source, String destination, @Nullable Object fallback) {
    this.engine = engine;
    this.source = source;
    this.destination = destination;
    this.fallback = fallback;
  }

  /** Raises Encoding::ConverterNotFoundError if there is no way between the two. */
  public static Conversion open(
      Context ctx, String source, String destination, ConversionOptions options) {
    EConv engine = newEngine(source, destination, options.flags());
    if (engine != null) {
      Conversion conversion = new Conversion(engine, source, destination, options.fallback());
      RubyString replacement = options.replacement();
      if (replacement == null || conversion.setReplacement(replacement)) {
        return conversion;
      }
    }
    throw notFound(ctx, source, destination, options.flags());
  }

  static @Nullable EConv newEngine(String source, String destination, int flags) {
    // jcodings loads its tables into unguarded caches that all runtimes share.
    synchronized (TranscoderDB.class) {
      return TranscoderDB.open(bytes(source), bytes(destination), flags);
    }
  }

  static RaiseException notFound(Context ctx, String source, String destination, int flags) {
    StringJoiner description = new StringJoiner(" with ").setEmptyValue("no-conversion");
    if (!source.isEmpty() && !destination.isEmpty()) {
      description.add(source + " to " + destination);
    } else if (!(source + destination).isEmpty()) {
      description.add(source + destination);
    }
    List<String> decorators = new ArrayList<>();
    for (int flag = EConvFlags.ERROR_HANDLER_MASK + 1; flag != 0; flag <<= 1) {
      byte[][] names = new byte[1][];
      if ((flags & flag) != 0 && TranscoderDB.decoratorNames(flag, names) == 1) {
        decorators.add(text(names[0]).replace("_escape", ""));
      }
    }
    if (!decorators.isEmpty()) {
      description.add(String.join(",", decorators));
    }
    return ctx.errors.raise(
        "Encoding::ConverterNotFoundError", "code converter not found (" + description + ")");
  }

  /**
   * Converts and returns all of {@code input}, raising at an error. {@code last} ends the stream.
   */
  public RubyString convert(Context ctx, RubyString input, Encoding resultEncoding, boolean last) {
    return take(ctx, input.copy(ctx), resultEncoding, last);
  }

  /** The bytes that it has read past a bad character, which it then forgets. */
  public byte[] putBack() {
    byte[] bytes = new byte[engine.putbackable()];
    engine.putback(bytes, 0, bytes.length);
    return bytes;
  }

  /** As {@link #convert}, but it takes what it has read off {@code rest}. */
  public RubyString take(Context ctx, RubyString rest, Encoding resultEncoding, boolean last) {
    RubyString out = RubyString.buffer(ctx, rest.length, resultEncoding);
    while (true) {
      EConvResult result = run(ctx, rest, out, -1, last ? 0 : EConvFlags.PARTIAL_INPUT);
      if (result.isFinished() && !last) {
        throw ctx.errors.argumentError("converter already finished");
      } else if (result.isFinished() || result.isSourceBufferEmpty()) {
        return out;
      } else if (!result.isUndefinedConversion() || !fallBack(ctx)) {
        throw Objects.requireNonNull(ConversionErrors.last(ctx, this));
      }
    }
  }

  /**
   * Takes what it reads off {@code input}, and appends at most {@code limit} bytes unless that is
   * -1.
   */
  EConvResult run(Context ctx, RubyString input, RubyString out, int limit, int flags) {
    if (engine.replacementLength > LONGEST_INSERTION) {
      throw ctx.errors.notImplemented("a replacement of over " + LONGEST_INSERTION + " bytes");
    }
    Ptr read = new Ptr(input.start);
    int end = input.start + input.length;
    byte[] chunk = new byte[Math.min(input.length, 4096) * 2 + 32];
    long room = limit < 0 ? Long.MAX_VALUE : limit;
    EConvResult result;
    do {
      Ptr written = new Ptr(0);
      result =
          engine.convert(
              input.bytes(), read, end, chunk, written, (int) Math.min(room, chunk.length), flags);
      out.appendBytes(chunk, 0, written.p);
      room -= written.p;
    } while (result.isDestinationBufferFull() && room > 0);
    input.narrow(read.p - input.start, end - read.p);
    return result;
  }

  private boolean fallBack(Context ctx) {
    if (fallback == null) {
      return false;
    }
    Object answer = ctx.send(fallback, "[]", ConversionErrors.errorCharacter(ctx, this));
    if (answer != NIL && !insert(Convert.toStr(ctx, answer))) {
      throw ctx.errors.argumentError("too big fallback string");
    }
    return answer != NIL;
  }

  /** Puts text into the output. False if the destination cannot express it. */
  boolean insert(RubyString text) {
    return text.length <= LONGEST_INSERTION
        && engine.insertOutput(text.toBytes(), 0, text.length, text.encoding().getName()) == 0;
  }

  boolean setReplacement(RubyString text) {
    return engine.setReplacement(text.toBytes(), 0, text.length, text.encoding().getName()) == 0;
  }

  /** Each step is a pair of encodings, or the name of a decorator. */
  RubyArray path(Context ctx) {
    RubyArray path = RubyArray.create(ctx);
    for (int i = 0; i < engine.numTranscoders; i++) {
      Transcoder step = engine.elements[i].transcoding.transcoder;
      path.add(
          step.getSource().length == 0
              ? RubyString.of(ctx, text(step.getDestination()))
              : RubyArray.of(
                  ctx,
                  encodingNamed(ctx, text(step.getSource())),
                  encodingNamed(ctx, text(step.getDestination()))));
    }
    return path;
  }

  /** An Encoding, or nil. */
  static Object encodingNamed(Context ctx, String name) {
    return EncodingBuiltins.toObjectOrNil(ctx, Encodings.find(ctx, name));
  }

  static byte[] bytes(String name) {
    return name.getBytes(StandardCharsets.UTF_8);
  }

  static String text(byte[] name) {
    return new String(name, StandardCharsets.UTF_8);
  }
}
