package balas.ruby.core.regexp.match;

import static balas.ruby.literal.Words.EACH;

import balas.ruby.literal.Words;

/** Skips text in which no match can start. Compiled code holds one as a constant. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
interface Scout {
  /** The first place from {@code from} on where a match may start, or -1 if there is none. */
  int next(Match match, byte[] bytes, int from);

  /** Looks for a byte that a match may start with. */
  record ByHead(boolean[] heads) implements Scout {
    @Override
    public int next(Match match, byte[] bytes, int from) {
      int end = match.end;
      for (int at = from; at < end; at++) {
        if (heads[bytes[at] & 0xff]) {
          return at;
        }
      }
      return heads[ByteSet.END] ? end : -1;
    }
  }

  /**
   * A byte that every match has, so far from its start. The bits of {@code ignored} do not count.
   */
  record Known(int offset, int value, int ignored) {
    /** From the commonest down. */
    private static final String COMMON = " etaoinsrhldcum01fp2g.wy,b\n-v/3k_:\"4598=67";

    int rarity() {
      int rank = value >= 0xc0 ? 2 : value >= 0x80 ? 20 : COMMON.indexOf(value);
      return rank < 0 ? COMMON.length() : rank;
    }

    boolean isAt(byte[] bytes, int start) {
      return (bytes[start + offset] & 0xff | ignored) == value;
    }

    /** For eight starts at once: a zero byte for each that has it. */
    long differences(byte[] bytes, int start) {
      return (Words.at(bytes, start + offset) | ignored * EACH) ^ value * EACH;
    }
  }

  /**
   * Looks for two known bytes, sixteen starts at a time once {@code worthwhile} bytes are left.
   *
   * @param reach one more than the greater offset
   */
  record ByPair(Known first, Known second, int reach, int worthwhile) implements Scout {
    @Override
    public int next(Match match, byte[] bytes, int from) {
      int last = match.end - reach;
      int at = last - from < worthwhile ? from : skip(bytes, from, last - 2 * Long.BYTES);
      for (; at <= last; at++) {
        if (first.isAt(bytes, at) && second.isAt(bytes, at)) {
          return at;
        }
      }
      return -1;
    }

    private int skip(byte[] bytes, int from, int limit) {
      int at = from;
      for (; at <= limit; at += 2 * Long.BYTES) {
        long near = hits(bytes, at);
        long far = hits(bytes, at + Long.BYTES);
        if ((near | far) != 0) {
          return near != 0
              ? at + (Long.numberOfTrailingZeros(near) >> 3)
              : at + Long.BYTES + (Long.numberOfTrailingZeros(far) >> 3);
        }
      }
      return at;
    }

    /** The lowest bit that is set marks the first start with both bytes. */
    private long hits(byte[] bytes, int at) {
      long both = first.differences(bytes, at) | second.differences(bytes, at);
      return (both - EACH) & ~both & (EACH << 7);
    }
  }

  /** For a match that starts a line. */
  record ByLine(ByPair newline) implements Scout {
    @Override
    public int next(Match match, byte[] bytes, int from) {
      int found = from == match.origin ? from - 1 : newline.next(match, bytes, from - 1);
      return from == match.origin || found >= 0 ? found + 1 : -1;
    }
  }

  /** For a match that starts with a run: finds what follows that, and goes back over the run. */
  record BehindRun(boolean[] run, ByPair following, ByHead heads) implements Scout {
    @Override
    public int next(Match match, byte[] bytes, int from) {
      if (from > match.sighted) {
        int at = match.sighted = following.next(match, bytes, from);
        while (at > from && run[bytes[at - 1] & 0xff]) {
          at--;
        }
        return at < 0 ? at : heads.next(match, bytes, at);
      }
      return heads.next(match, bytes, from);
    }
  }

  /**
   * Follows the first few bytes of all alternatives at once, a bit for each byte so far.
   *
   * @param misses for each byte, the bits of the offsets at which no match has it
   */
  record ByWindow(byte[] misses, int width) implements Scout {
    @Override
    public int next(Match match, byte[] bytes, int from) {
      int end = match.end;
      int failed = -1;
      for (int at = from; at < end; at++) {
        failed = failed << 1 | (misses[bytes[at] & 0xff] & 0xff);
        if ((failed & 1 << (width - 1)) == 0) {
          return at + 1 - width;
        }
      }
      return -1;
    }
  }
}
