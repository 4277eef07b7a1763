package balas.ruby.literal;

/** Looks for bytes in the part of an array from {@code from} up to {@code to}, by {@link Words}. */
public final class ByteSearch {
  private static final int STRIDE = 2 * Long.BYTES;

  private ByteSearch() {}

  /** The index of the first byte that is not ASCII, or {@code to}. */
  public static int skipAscii(byte[] bytes, int from, int to) {
    int at = to - from < Words.WORTHWHILE ? from : skipAsciiWords(bytes, from, to);
    while (at < to && bytes[at] >= 0) {
      at++;
    }
    return at;
  }

  private static int skipAsciiWords(byte[] bytes, int from, int to) {
    int at = from;
    while (at <= to - STRIDE
        && ((Words.at(bytes, at) | Words.at(bytes, at + Long.BYTES)) & Words.TOP_BITS) == 0) {
      at += STRIDE;
    }
    return at;
  }

  public static int count(byte[] bytes, int from, int to, byte wanted) {
    int count = 0;
    int at = from;
    if (to - from >= Words.WORTHWHILE) {
      for (long eight = spread(wanted); at <= to - Long.BYTES; at += Long.BYTES) {
        count += Long.bitCount(Words.zeros(Words.at(bytes, at) ^ eight));
      }
    }
    for (; at < to; at++) {
      count += bytes[at] == wanted ? 1 : 0;
    }
    return count;
  }

  /** Two bytes so far apart. They are sought in one pass, and few places have both by chance. */
  public record Pair(byte head, int gap, byte tail) {
    public static Pair of(byte only) {
      return new Pair(only, 0, only);
    }

    /** The first index that has the head, and the tail after it, perhaps past {@code to}; or -1. */
    public int first(byte[] bytes, int from, int to) {
      int at = from;
      if (to - from >= Words.WORTHWHILE) {
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
          long hits = hits(bytes, at);
          if (hits != 0) {
            return at + Long.numberOfTrailingZeros(hits) / Byte.SIZE;
          }
        }
      }
      for (; at < to; at++) {
        if (bytes[at] == head && bytes[at + gap] == tail) {
          return at;
        }
      }
      return -1;
    }

    /** As {@link #first}, for the last. */
    public int last(byte[] bytes, int from, int to) {
      int end = to;
      if (to - from >= Words.WORTHWHILE) {
        for (; end >= from + Long.BYTES; end -= Long.BYTES) {
          long hits = hits(bytes, end - Long.BYTES);
          if (hits != 0) {
            return end - 1 - Long.numberOfLeadingZeros(hits) / Byte.SIZE;
          }
        }
      }
      for (int at = end - 1; at >= from; at--) {
        if (bytes[at] == head && bytes[at + gap] == tail) {
          return at;
        }
      }
      return -1;
    }

    private long hits(byte[] bytes, int at) {
      return Words.zeros(
          (Words.at(bytes, at) ^ spread(head)) | (Words.at(bytes, at + gap) ^ spread(tail)));
    }
  }

  private static long spread(byte value) {
    return (value & 0xff) * Words.EACH;
  }
}
