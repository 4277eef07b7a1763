package balas.ruby.literal;

/** Reads UTF-8 in the part of an array from {@code from} up to {@code to}. */
public final class Utf8 {
  private static final int BLOCK = 4 * Long.BYTES;

  private Utf8() {}

  /** Whether it is not one of the later bytes of a character. */
  public static boolean isHead(byte value) {
    return value >= (byte) 0xC0;
  }

  /** The characters in valid text. */
  public static int count(byte[] bytes, int from, int to) {
    int count = 0;
    int at = from;
    for (; at <= to - BLOCK; at += BLOCK) {
      count += headsInBlock(bytes, at);
    }
    for (; at < to; at++) {
      count += isHead(bytes[at]) ? 1 : 0;
    }
    return count;
  }

  /** The index after so many characters of valid text, or -1 if it has fewer. */
  public static int skip(byte[] bytes, int from, int to, int count) {
    int at = from;
    int left = count;
    for (; left >= BLOCK && at <= to - BLOCK; at += BLOCK) {
      left -= headsInBlock(bytes, at);
    }
    for (; at < to; at++) {
      if (isHead(bytes[at]) && left-- == 0) {
        return at;
      }
    }
    return left > 0 ? -1 : to;
  }

  private static int headsInBlock(byte[] bytes, int at) {
    return BLOCK
        - Long.bitCount(
            tails(Words.at(bytes, at))
                | tails(Words.at(bytes, at + Long.BYTES)) >>> 1
                | tails(Words.at(bytes, at + 2 * Long.BYTES)) >>> 2
                | tails(Words.at(bytes, at + 3 * Long.BYTES)) >>> 3);
  }

  /** The top bit of each byte that starts with the bits 10. */
  private static long tails(long word) {
    return word & ~(word << 1) & Words.TOP_BITS;
  }

  /** The index of the first byte that starts no whole and valid character, or {@code to}. */
  public static int skipValid(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      int head = bytes[at];
      if (head >= 0) {
        at++;
        if (to - at >= Words.WORTHWHILE && (Words.at(bytes, at) & Words.TOP_BITS) == 0) {
          at = ByteSearch.skipAscii(bytes, at, to);
        }
      } else {
        int width = widthOfWide(bytes, at, to);
        if (width == 0) {
          break;
        }
        at += width;
      }
    }
    return at;
  }

  /** Zero for what is cut short, overlong, a surrogate or past the last code point. */
  private static int widthOfWide(byte[] bytes, int at, int to) {
    int head = bytes[at] & 0xff;
    if (to - at < 2 || isHead(bytes[at + 1])) {
      return 0;
    } else if (head < 0xE0) {
      return head >= 0xC2 ? 2 : 0;
    } else if (to - at < 3 || isHead(bytes[at + 2])) {
      return 0;
    }
    int start = head << Byte.SIZE | (bytes[at + 1] & 0xff);
    if (head < 0xF0) {
      return start >= 0xE0A0 && (start & 0xFFE0) != 0xEDA0 ? 3 : 0;
    }
    return start >= 0xF090 && start < 0xF490 && to - at >= 4 && !isHead(bytes[at + 3]) ? 4 : 0;
  }
}
