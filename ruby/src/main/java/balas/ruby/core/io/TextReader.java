package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.ByteSearch;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** Reads characters and lines from a stream, in its external encoding. */
public final class TextReader {
  /** How far a line may pass its limit to finish a character. */
  private static final int LONGEST_OVERRUN = 16;

  /**
   * The arguments of {@code gets} and its kin.
   *
   * @param separator null to read everything, empty for paragraphs
   * @param limit negative for none
   */
  public record LineFormat(@Nullable RubyString separator, long limit, boolean chomp) {
    public static LineFormat parse(
        Context ctx, @Nullable Object first, @Nullable Object second, Keywords options) {
      Object separator = OpenStreams.of(ctx.runtime).inputSeparator.value;
      Object limit = Values.orNil(second);
      if (second != null) {
        separator = first == null || first == NIL ? NIL : Convert.toStr(ctx, first);
      } else if (first != null) {
        Object text = first == NIL ? NIL : Convert.tryStr(ctx, first);
        separator = text != null ? text : separator;
        limit = text != null ? NIL : first;
      }
      return new LineFormat(
          separator instanceof RubyString text ? text : null,
          limit == NIL ? -1 : Convert.toLong(ctx, limit),
          options.hash != null && options.flag(ctx, "chomp", false));
    }

    public LineFormat requireProgress(Context ctx, String method) {
      if (limit == 0) {
        throw ctx.errors.argumentError("invalid limit: 0 for " + method);
      }
      return this;
    }
  }

  private TextReader() {}

  static RubyString newBuffer(Context ctx) {
    return new RubyString(ctx.classes.string.bareShape);
  }

  /** The encoding in which to find lines and characters, which a mark at the start may settle. */
  private static Encoding sourceOf(Context ctx, Stream stream) {
    Transcoder transcoder = stream.transcoder();
    Encoding source = transcoder.source(ctx);
    if (transcoder.shifts(ctx) && source.toString().matches("UTF-(16|32)")) {
      transcoder.marked = readMark(ctx, stream, List.of(source + "LE", source + "BE"));
    }
    return transcoder.source(ctx);
  }

  private static RubyString decode(Context ctx, Stream stream, RubyString bytes, boolean last) {
    return stream.transcoder().decode(ctx, stream, bytes, last);
  }

  static RubyString readAll(Context ctx, Stream stream) {
    sourceOf(ctx, stream);
    RubyString all = newBuffer(ctx);
    if (stream.mode.universalNewline) {
      while (stream.fillText(ctx)) {
        stream.take(all, stream.bufferedText());
      }
    } else {
      stream.readFully(ctx, all, Long.MAX_VALUE);
    }
    return decode(ctx, stream, all, true);
  }

  static @Nullable RubyString readCharacter(Context ctx, Stream stream) {
    Encoding encoding = sourceOf(ctx, stream);
    if (stream.transcoder().shifts(ctx)) {
      return readShifted(ctx, stream);
    }
    RubyString character = newBuffer(ctx);
    while (stream.fillText(ctx)) {
      stream.take(character, 1);
      int width = widthAt(encoding, character, 0);
      if (width == -1) {
        int kept = Math.min(character.length, encoding.minLength());
        stream.unread(character.bytes(), character.start + kept, character.length - kept);
        character.length = kept;
      }
      if (width >= -1) {
        break;
      }
    }
    return character.length == 0 ? null : decode(ctx, stream, character, false);
  }

  /** Only the conversion knows where a character ends. */
  private static @Nullable RubyString readShifted(Context ctx, Stream stream) {
    for (boolean more = true; more; ) {
      RubyString next = newBuffer(ctx);
      more = stream.fillText(ctx);
      if (more) {
        stream.take(next, 1);
      }
      RubyString character = decode(ctx, stream, next, !more);
      if (character.length > 0) {
        return character;
      }
    }
    return null;
  }

  /** -1 for an invalid character, and less for one that lacks bytes. */
  private static int widthAt(Encoding encoding, RubyString string, int offset) {
    int left = string.length - offset;
    if (left < encoding.minLength()) {
      return -2;
    }
    int width =
        encoding.length(string.bytes(), string.start + offset, string.start + string.length);
    return width > left ? -2 : width;
  }

  /** Counts the line in the stream's line number, unless the limit cut it short. */
  static @Nullable RubyString readLine(Context ctx, Stream stream, LineFormat format) {
    Encoding encoding = sourceOf(ctx, stream);
    RubyString line = newBuffer(ctx);
    if (format.limit == 0) {
      return decode(ctx, stream, line, false);
    }
    boolean paragraphs = format.separator != null && format.separator.length == 0;
    RubyString separator = paragraphs ? RubyString.of(ctx, "\n\n") : format.separator;
    boolean newline = separator != null && separator.length == 1 && separator.byteAt(0) == '\n';
    if (separator != null && separator.encoding() != encoding) {
      separator = recode(ctx, stream, separator, newline || paragraphs);
    }
    if (paragraphs) {
      skipNewlines(ctx, stream);
    }
    long limit = format.limit < 0 ? Long.MAX_VALUE : format.limit;
    boolean ended = readThrough(ctx, stream, line, separator, limit, encoding);
    if (paragraphs && (ended || line.length < limit)) {
      skipNewlines(ctx, stream);
    }
    if (line.length == 0) {
      return null;
    } else if (ended || line.length < limit) {
      stream.lineNumber++;
    }
    if (ended && format.chomp && separator != null) {
      line.length -= separator.length;
      if (newline
          && separator.length == 1
          && line.length > 0
          && line.byteAt(line.length - 1) == '\r') {
        line.length--;
      }
    }
    RubyString text = decode(ctx, stream, line, false);
    // The last bytes may only have shifted back.
    return text.length == 0 && !ended && stream.transcoder().shifts(ctx) ? null : text;
  }

  private static RubyString recode(
      Context ctx, Stream stream, RubyString separator, boolean standard) {
    Encoding external = stream.transcoder().source(ctx);
    Encoding seen = stream.mode.internal != null ? stream.mode.internal : external;
    if (separator.isAscii() && (external.isAsciiCompatible() || stream.transcoder().shifts(ctx))) {
      return separator;
    } else if (!standard
        && separator.encoding() != seen
        && !(separator.isAscii() && seen.isAsciiCompatible())) {
      throw ctx.errors.argumentError(
          "encoding mismatch: " + seen + " IO with " + separator.encoding() + " RS");
    }
    return Mode.encode(ctx, separator, external, null);
  }

  /** Returns whether the separator ended the line. */
  private static boolean readThrough(
      Context ctx,
      Stream stream,
      RubyString line,
      @Nullable RubyString separator,
      long limit,
      Encoding encoding) {
    ByteSearch.Pair last =
        separator == null
            ? null
            : ByteSearch.Pair.of((byte) separator.byteAt(separator.length - 1));
    while (line.length < limit
        || (line.length - limit < LONGEST_OVERRUN && endsMidCharacter(encoding, line))) {
      if (!stream.fillText(ctx)) {
        return false;
      }
      byte[] input = stream.input;
      int at = stream.inputAt;
      int end = at + Math.clamp(limit - line.length, 1, stream.bufferedText());
      int found = last == null ? -1 : last.first(input, at, end);
      at = found < 0 ? end : found;
      stream.take(line, Math.min(at + 1, end) - stream.inputAt);
      if (at < end && separator != null && endsWith(encoding, line, separator)) {
        return true;
      }
    }
    return false;
  }

  private static boolean endsWith(Encoding encoding, RubyString line, RubyString separator) {
    int end = line.start + line.length;
    int at = end - separator.length;
    if (separator.length == 1 && separator.byteAt(0) == '\n') {
      return true;
    }
    return at >= line.start
        && Arrays.equals(
            line.bytes(),
            at,
            end,
            separator.bytes(),
            separator.start,
            separator.start + separator.length)
        && encoding.leftAdjustCharHead(line.bytes(), line.start, at, end) == at;
  }

  private static boolean endsMidCharacter(Encoding encoding, RubyString line) {
    int end = line.start + line.length;
    return line.length % encoding.minLength() != 0
        || widthAt(
                encoding,
                line,
                encoding.leftAdjustCharHead(line.bytes(), line.start, end - 1, end) - line.start)
            < -1;
  }

  private static void skipNewlines(Context ctx, Stream stream) {
    while (stream.fillText(ctx) && stream.input[stream.inputAt] == '\n') {
      stream.inputAt++;
    }
  }

  /** Consumes a byte order mark, and returns the encoding that it shows. */
  static @Nullable Encoding readByteOrderMark(Context ctx, Stream stream) {
    return readMark(ctx, stream, List.of("UTF-8", "UTF-32LE", "UTF-16LE", "UTF-16BE", "UTF-32BE"));
  }

  private static @Nullable Encoding readMark(Context ctx, Stream stream, List<String> names) {
    if (!stream.mode.readable || !stream.fill(ctx)) {
      return null;
    }
    RubyString head = newBuffer(ctx);
    for (String name : names) {
      Encoding encoding = Objects.requireNonNull(Encodings.find(ctx, name));
      byte[] mark = new byte[encoding.codeToMbcLength(0xfeff)];
      encoding.codeToMbc(0xfeff, mark, 0);
      while (head.length < mark.length
          && stream.fill(ctx)
          && stream.input[stream.inputAt] == mark[head.length]) {
        stream.take(head, 1);
      }
      if (head.length == mark.length) {
        return encoding;
      }
      stream.unread(head.bytes(), head.start, head.length);
      head.length = 0;
    }
    return null;
  }
}
