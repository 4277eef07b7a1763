package balas.ruby.core.string.encoding;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.StringScrubbing;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyString;
import java.text.Normalizer;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;
import org.jcodings.transcode.EConvFlags;
import org.jspecify.annotations.Nullable;

/** Converts whole strings from one encoding to another. */
@CoreModule("String")
public final class Transcoding {
  private Transcoding() {}

  @Builtin("encode!")
  public static RubyString encodeInPlace(
      Context ctx, RubyString self, @Nullable Object to, @Nullable Object from, Keywords keywords) {
    self.checkFrozen(ctx);
    RubyString result = encode(ctx, self, to, from, keywords);
    self.checkFrozen(ctx);
    self.adopt(result);
    return self;
  }

  @Builtin("encode")
  public static RubyString encode(
      Context ctx, RubyString self, @Nullable Object to, @Nullable Object from, Keywords keywords) {
    ConversionOptions options = ConversionOptions.parse(ctx, keywords);
    Encoding internal = Encodings.defaultInternal(ctx);
    boolean own = from == null || from == NIL;
    String source = from == null || own ? self.encoding().toString() : nameOf(ctx, from);
    String destination =
        to != null ? nameOf(ctx, to) : internal != null ? internal.toString() : source;
    if (to == null && !destination.equals(source)) {
      int flags = options.flags() | EConvFlags.INVALID_REPLACE | EConvFlags.UNDEF_REPLACE;
      options = new ConversionOptions(flags, options.replacement(), options.fallback());
    }
    Encoding sourceEncoding = own ? self.encoding() : Encodings.find(ctx, source);
    Encoding destinationEncoding = Encodings.find(ctx, destination);
    if (sourceEncoding == null || destinationEncoding == null) {
      throw Conversion.notFound(ctx, source, destination, options.flags());
    }
    RubyString result = convert(ctx, self, sourceEncoding, destinationEncoding, options);
    result.shape = self.realClass().bareShape;
    return result;
  }

  /** The proper name of an encoding, or the text given if it names none. */
  static String nameOf(Context ctx, Object encoding) {
    if (encoding instanceof RubyEncoding object) {
      return object.name();
    }
    String name = Convert.toStr(ctx, encoding).toString();
    Encoding known = Encodings.find(ctx, name);
    return known == null ? name : known.toString();
  }

  /** A new string, as {@code encode(to)} gives it. */
  public static RubyString convert(Context ctx, RubyString string, Encoding to) {
    return convert(ctx, string, string.encoding(), to, ConversionOptions.NONE);
  }

  /** A new string, as {@code encode(to, from, **options)} gives it. */
  public static RubyString convert(
      Context ctx, RubyString string, Encoding from, Encoding to, ConversionOptions options) {
    RubyString input = string.copy(ctx);
    if (input.encoding() != from) {
      input.setEncoding(from);
    }
    if (from != to && from.toString().equals("UTF8-MAC") && !input.isBroken()) {
      // The transcoder in jcodings leaves the marks uncombined.
      String composed = Normalizer.normalize(input.toString(), Normalizer.Form.NFC);
      return convert(ctx, RubyString.of(ctx, composed), UTF8Encoding.INSTANCE, to, options);
    }
    if (!options.decorates()) {
      if (from == to) {
        return (options.flags() & EConvFlags.INVALID_MASK) == 0
            ? input
            : StringScrubbing.scrub(ctx, input, options.replacement(), null);
      } else if (input.isAscii() && to.isAsciiCompatible()) {
        input.setEncoding(to);
        return input;
      }
      RubyString direct = UnicodeForm.convert(ctx, input, to);
      if (direct != null) {
        return direct;
      }
      RubyString mark = options.replacement();
      if (from == UTF8Encoding.INSTANCE
          && (options.flags() & EConvFlags.INVALID_MASK) != 0
          && !to.isUnicode()
          && to.isAsciiCompatible()
          && (mark == null || mark.isAscii())) {
        // On the way to these, jcodings takes the first two bytes of an overlong form or a
        // surrogate for one fault.
        input =
            StringScrubbing.scrub(ctx, input, mark != null ? mark : RubyString.of(ctx, "?"), null);
      }
    } else if (from == to && from.isAsciiCompatible()) {
      return Conversion.open(ctx, "", "", options).convert(ctx, input, to, true);
    } else if (!from.isAsciiCompatible()) {
      // Decorators read ASCII.
      ConversionOptions plain =
          new ConversionOptions(
              options.flags() & EConvFlags.ERROR_HANDLER_MASK,
              options.replacement(),
              options.fallback());
      RubyString readable = convert(ctx, input, from, UTF8Encoding.INSTANCE, plain);
      return convert(ctx, readable, UTF8Encoding.INSTANCE, to, options);
    }
    return Conversion.open(ctx, from.toString(), to.toString(), options)
        .convert(ctx, input, to, true);
  }
}
