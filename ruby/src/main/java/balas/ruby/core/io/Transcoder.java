package balas.ruby.core.io;

import balas.ruby.core.string.encoding.Conversion;
import balas.ruby.core.string.encoding.ConversionOptions;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Converts what one stream reads and writes under one mode. Most encodings need nothing from one
 * piece to the next, but some have a mark at the start or a state that shifts, and a quoted
 * attribute has an end.
 */
final class Transcoder {
  private final Mode mode;
  private @Nullable Conversion reading;
  private @Nullable Conversion writing;

  /** What the mark at the start of a stream in UTF-16 or UTF-32 has shown. */
  @Nullable Encoding marked;

  Transcoder(Mode mode) {
    this.mode = mode;
  }

  boolean serves(Mode other) {
    return mode == other;
  }

  /** The encoding in which lines and characters are to be found. */
  Encoding source(Context ctx) {
    return marked != null ? marked : mode.externalOrDefault(ctx);
  }

  /** Whether a piece may give no text, or mean something else after another. */
  boolean shifts(Context ctx) {
    return mode.internal != null && source(ctx).isDummy();
  }

  /**
   * Gives bytes that were read their encoding, and converts them if the mode says so. What follows
   * a bad character goes back to the stream.
   */
  RubyString decode(Context ctx, Stream stream, RubyString bytes, boolean last) {
    Encoding source = source(ctx);
    Encoding internal = mode.internal;
    bytes.setEncoding(source);
    if (internal == null) {
      return bytes;
    }
    if (!shifts(ctx)) {
      try {
        return Mode.encode(ctx, bytes, internal, mode.conversion);
      } catch (RaiseException bad) {
        if (!bad.isA(ctx, ErrorClass.ENCODING_ERROR)) {
          throw bad;
        }
        // Only a conversion of its own tells how far it came.
        reading = null;
      }
    }
    if (reading == null) {
      reading = open(ctx, source.toString(), internal.toString(), mode.conversion);
    }
    Conversion conversion = reading;
    boolean ends = last || !shifts(ctx);
    reading = ends ? null : conversion;
    try {
      return conversion.take(ctx, bytes, internal, ends);
    } catch (RaiseException bad) {
      stream.unread(bytes.bytes(), bytes.start, bytes.length);
      byte[] again = conversion.putBack();
      stream.unread(again, 0, again.length);
      throw bad;
    }
  }

  /** The bytes to write for a string. */
  RubyString encode(Context ctx, RubyString string) {
    Encoding external = mode.external;
    boolean shifting = external != null && external.isDummy() && external != string.encoding();
    if (!shifting && !mode.quotesAttribute(ctx)) {
      return mode.encodeForWriting(ctx, string);
    }
    boolean converts = external != null && !external.isUTF8() && external != ASCIIEncoding.INSTANCE;
    if (writing == null) {
      writing =
          converts
              ? open(ctx, "UTF-8", String.valueOf(external), mode.decoratedConversion)
              : open(ctx, "", "", mode.decoratedConversion);
    }
    RubyString text =
        external == null || external == ASCIIEncoding.INSTANCE
            ? string
            : Mode.encode(ctx, string, UTF8Encoding.INSTANCE, mode.conversion);
    return writing.convert(ctx, text, ASCIIEncoding.INSTANCE, false);
  }

  /** The bytes that end what has been written, if it needs any. */
  @Nullable RubyString finish(Context ctx) {
    Conversion conversion = writing;
    writing = null;
    return conversion == null
        ? null
        : conversion.convert(ctx, TextReader.newBuffer(ctx), ASCIIEncoding.INSTANCE, true);
  }

  /** Call when the stream has moved. */
  void forgetInput(boolean atStart) {
    reading = null;
    marked = atStart ? null : marked;
  }

  private static Conversion open(Context ctx, String from, String to, @Nullable RubyHash options) {
    return Conversion.open(
        ctx,
        from,
        to,
        ConversionOptions.parse(ctx, options == null ? Keywords.NONE : new Keywords(options)));
  }
}
