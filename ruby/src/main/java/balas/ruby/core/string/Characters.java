package balas.ruby.core.string;

import balas.ruby.literal.ByteSearch;
import balas.ruby.literal.Utf8;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Reads a string's bytes as characters. An offset counts bytes from the start of the string, and an
 * index counts characters. Each byte of a broken sequence is a character of its own.
 */
public final class Characters {
  private Characters() {}

  /** Whether offsets and indexes are the same. */
  public static boolean isSingleByte(RubyString string) {
    return string.encoding().isSingleByte() || string.isAscii() || string.encoding().isDummy();
  }

  public static int length(RubyString string) {
    return takesBookmark(string)
        ? Bookmark.in(string).length(string)
        : count(string, 0, string.length);
  }

  /** The number of characters between two offsets. */
  public static int count(RubyString string, int from, int to) {
    if (isSingleByte(string)) {
      return to - from;
    } else if (isValidUtf8(string)) {
      return Utf8.count(string.bytes(), string.start + from, string.start + to);
    }
    int count = 0;
    for (int at = from; at < to; at += widthAt(string, at)) {
      count++;
    }
    return count;
  }

  /** The index of the character at an offset. */
  public static int indexAt(RubyString string, int offset) {
    return offset >= Bookmark.LEAST_BYTES && takesBookmark(string)
        ? Bookmark.in(string).indexAt(string, offset)
        : count(string, 0, offset);
  }

  /** The offset of the character at an index, or -1 if that is past the end of the string. */
  public static int offsetOf(RubyString string, long index) {
    return index >= Bookmark.LEAST_BYTES / 2 && index <= string.length && takesBookmark(string)
        ? Bookmark.in(string).offsetOf(string, (int) index)
        : skip(string, 0, index);
  }

  private static boolean takesBookmark(RubyString string) {
    return string.length >= Bookmark.LEAST_BYTES && isValidUtf8(string) && !string.isAscii();
  }

  /** The offset {@code count} characters after {@code offset}, or the end if that comes first. */
  public static int advance(RubyString string, int offset, long count) {
    int reached = skip(string, offset, count);
    return reached < 0 ? string.length : reached;
  }

  private static int skip(RubyString string, int offset, long count) {
    if (count > string.length - offset) {
      return -1;
    } else if (isSingleByte(string)) {
      return offset + (int) count;
    } else if (isValidUtf8(string)) {
      int base = string.start;
      int reached = Utf8.skip(string.bytes(), base + offset, base + string.length, (int) count);
      return reached < 0 ? -1 : reached - base;
    }
    int at = offset;
    int left = (int) count;
    for (; left > 0 && at < string.length; left--) {
      at += widthAt(string, at);
    }
    return left > 0 ? -1 : at;
  }

  /** The bytes in the character at an offset: at least one, even if it is broken. */
  public static int widthAt(RubyString string, int offset) {
    int width = validWidthAt(string, offset);
    return width > 0 ? width : Math.min(string.encoding().minLength(), string.length - offset);
  }

  /** The bytes in the character at an offset; -1 if it is invalid, and less if it is cut short. */
  public static int validWidthAt(RubyString string, int offset) {
    int left = string.length - offset;
    if (string.encoding().isDummy()) {
      return 1;
    } else if (left < string.encoding().minLength()) {
      return -2;
    }
    int width =
        string
            .encoding()
            .length(string.bytes(), string.start + offset, string.start + string.length);
    return width > left ? -2 : width == 0 ? -1 : width;
  }

  /** The code point of the character at an offset, which must be valid. Unsigned. */
  public static int codeAt(RubyString string, int offset) {
    Encoding encoding = string.encoding();
    int first = string.byteAt(offset);
    return (first < 0x80 && encoding.isAsciiCompatible()) || encoding.isDummy()
        ? first
        : encoding.mbcToCode(string.bytes(), string.start + offset, string.start + string.length);
  }

  /** As {@link #codeAt}, raising ArgumentError if the character is broken. */
  public static int checkedCodeAt(Context ctx, RubyString string, int offset) {
    if (validWidthAt(string, offset) < 0) {
      throw invalidBytes(ctx, string);
    }
    return codeAt(string, offset);
  }

  /** The bytes that an encoding spends on a code point, or -1 if it has no such character. */
  public static int widthOf(Encoding encoding, long code) {
    if (code < 0 || code > (encoding.isUnicode() ? Character.MAX_CODE_POINT : 0xFFFFFFFFL)) {
      return -1;
    } else if (encoding.isUnicode()) {
      return Character.getType((int) code) == Character.SURROGATE
          ? -1
          : encoding.codeToMbcLength((int) code);
    }
    int width = Math.max(1, Long.BYTES - Long.numberOfLeadingZeros(code) / Byte.SIZE);
    byte[] bytes = new byte[width];
    for (int i = 0; i < width; i++) {
      bytes[i] = (byte) (code >> (Byte.SIZE * (width - 1 - i)));
    }
    return encoding.length(bytes, 0, width) == width ? width : -1;
  }

  /** Whether the character at an offset, which may be out of bounds, is this ASCII one. */
  public static boolean isAt(RubyString string, int offset, char ascii) {
    if (offset < 0 || offset >= string.length) {
      return false;
    }
    return string.encoding().minLength() == 1
        ? string.byteAt(offset) == ascii
        : validWidthAt(string, offset) > 0 && codeAt(string, offset) == ascii;
  }

  /** Raises Encoding::CompatibilityError if the string's characters are not known. */
  public static void rejectDummy(Context ctx, RubyString string) {
    if (string.encoding().isDummy()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError",
          "incompatible encoding with this operation: " + string.encoding());
    }
  }

  public static void requireAsciiCompatible(Context ctx, RubyString string) {
    if (!string.encoding().isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "ASCII incompatible encoding: " + string.encoding());
    }
  }

  public static RaiseException invalidBytes(Context ctx, RubyString string) {
    return ctx.errors.argumentError("invalid byte sequence in " + string.encoding());
  }

  /** Where the character that holds the byte at {@code offset} starts. */
  public static int headOf(RubyString string, int offset) {
    Encoding encoding = string.encoding();
    if (offset == 0 || offset >= string.length) {
      return offset;
    } else if (encoding.isUTF8()) {
      int head = utf8HeadOf(string, offset);
      return head < offset && head + validWidthAt(string, head) > offset ? head : offset;
    } else if (isSingleByte(string)) {
      return offset;
    } else if (string.isBroken()) {
      int head = 0;
      for (int at = 0; at <= offset; at += widthAt(string, at)) {
        head = at;
      }
      return head;
    }
    int base = string.start;
    return encoding.leftAdjustCharHead(string.bytes(), base, base + offset, base + string.length)
        - base;
  }

  /** The offset of the character that ends at {@code offset}, which must not be zero. */
  public static int previous(RubyString string, int offset) {
    return headOf(string, offset - 1);
  }

  public static boolean isBoundary(RubyString string, int offset) {
    return looseHeadOf(string, offset) == offset;
  }

  /** As {@link #headOf}, but what there is of a UTF-8 character that is cut short stays whole. */
  static int looseHeadOf(RubyString string, int offset) {
    if (offset >= string.length || !string.encoding().isUTF8()) {
      return headOf(string, offset);
    }
    int head = utf8HeadOf(string, offset);
    return head < offset
            && head + string.encoding().length(string.bytes()[string.start + head]) > offset
        ? head
        : offset;
  }

  private static int utf8HeadOf(RubyString string, int offset) {
    int head = offset;
    while (head > 0 && offset - head < 3 && !Utf8.isHead(string.bytes()[string.start + head])) {
      head--;
    }
    return head;
  }

  /** Raises IndexError unless a character starts, or the string ends, at {@code offset}. */
  public static void checkBoundary(Context ctx, RubyString string, int offset) {
    if (!isBoundary(string, offset)) {
      throw ctx.errors.indexError("offset " + offset + " does not land on character boundary");
    }
  }

  /** {@code string[index, count]}, where a negative index counts from the end. Null for nil. */
  public static @Nullable RubyString substring(
      Context ctx, RubyString string, long index, long count) {
    int from = index < 0 ? offsetFromEnd(string, index) : offsetOf(string, index);
    return from < 0 || count < 0
        ? null
        : string.slice(ctx, from, advance(string, from, count) - from);
  }

  /** {@code string[index]}. Null for nil. */
  public static @Nullable RubyString at(Context ctx, RubyString string, long index) {
    int from = index < 0 ? offsetFromEnd(string, index) : offsetOf(string, index);
    return from < 0 || from == string.length
        ? null
        : string.slice(ctx, from, isSingleByte(string) ? 1 : widthAt(string, from));
  }

  private static int offsetFromEnd(RubyString string, long index) {
    if (index < -string.length) {
      return -1;
    } else if (isSingleByte(string)) {
      return string.length + (int) index;
    } else if (!string.encoding().isUTF8()) {
      long fromStart = index + length(string);
      return fromStart < 0 ? -1 : offsetOf(string, fromStart);
    }
    int at = string.length;
    for (long left = index; left < 0; left++) {
      if (at == 0) {
        return -1;
      }
      at = previous(string, at);
    }
    return at;
  }

  /** The encoding of the two strings joined. Raises Encoding::CompatibilityError for none. */
  public static Encoding jointEncoding(Context ctx, RubyString first, RubyString second) {
    Encoding joint = first.jointEncoding(second);
    if (joint == null) {
      throw RubyString.incompatible(ctx, first.encoding(), second.encoding());
    }
    return joint;
  }

  /** Whether the bytes of {@code part} lie at {@code offset}, which may be out of bounds. */
  public static boolean matchesAt(RubyString string, int offset, RubyString part) {
    LongWork.checkStopBefore(part.length);
    int from = string.start + offset;
    return offset >= 0
        && part.length <= string.length - offset
        && Arrays.equals(
            string.bytes(),
            from,
            from + part.length,
            part.bytes(),
            part.start,
            part.start + part.length);
  }

  /**
   * The first offset from {@code from} where a character starts and the bytes of {@code part} lie,
   * or -1. The caller checks that the encodings go together.
   */
  public static int find(RubyString string, RubyString part, int from) {
    int last = string.length - part.length;
    if (part.length == 0 || from > last) {
      return from <= last ? from : -1;
    }
    ByteSearch.Pair pair = pairOf(part);
    int base = string.start;
    for (int at = from; ; at++) {
      at = pair.first(string.bytes(), base + at, base + last + 1) - base;
      if (at < 0 || isFoundAt(string, at, part)) {
        return Math.max(at, -1);
      }
    }
  }

  /** As {@link #find}, for the last offset that is not past {@code from}. */
  public static int findLast(RubyString string, RubyString part, int from) {
    ByteSearch.Pair pair = part.length == 0 ? null : pairOf(part);
    int base = string.start;
    for (int at = Math.min(from, string.length - part.length); at >= 0; at--) {
      at = pair == null ? at : pair.last(string.bytes(), base, base + at + 1) - base;
      if (at >= 0 && isFoundAt(string, at, part)) {
        return at;
      }
    }
    return -1;
  }

  /** The first and last bytes of a string that is not empty. */
  public static ByteSearch.Pair pairOf(RubyString part) {
    int gap = part.length - 1;
    return new ByteSearch.Pair((byte) part.byteAt(0), gap, (byte) part.byteAt(gap));
  }

  /** The part's first and last bytes are known to be there. */
  private static boolean isFoundAt(RubyString string, int offset, RubyString part) {
    return (part.length <= 2 || matchesAt(string, offset, part)) && isBoundary(string, offset);
  }

  private static boolean isValidUtf8(RubyString string) {
    return string.encoding() == UTF8Encoding.INSTANCE && !string.isBroken();
  }
}
