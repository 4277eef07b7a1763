package balas.ruby.core.regexp.match;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which places of a program have been tried at which positions. What comes of a place depends on
 * nothing else, so a second try can be cut short, and a search does a bounded work for each byte.
 *
 * <p>It is a table of bits, kept only for the text between the start of the present attempt and the
 * farthest byte reached. A fixed limit would cost the linear time: a search that forgets what lies
 * ahead goes over it again and again.
 *
 * <p>A place that was tried has failed, unless it led out of an enclosing {@link Part}. A row for
 * each of those tells, and where the part ended need not be kept: a look goes back to its start,
 * and what follows an atomic group has failed unless it led out of the next part too.
 */
final class Memo {
  private static final int STRETCH_BITS = 12;
  private static final int WORDS = (1 << STRETCH_BITS) / Long.SIZE;
  private static final int RECENT = 256;

  /**
   * A place in a program. For each state of the counters around it, it has a row for its tries and
   * then one for each part.
   *
   * @param parts those around it as far as the nearest look, the outermost first
   */
  record Point(int firstRow, List<Counter> counters, List<Part> parts) {
    int row(int[] registers) {
      int state = 0;
      for (int i = 0; i < counters.size(); i++) {
        state = state * counters.get(i).values + registers[counters.get(i).register];
      }
      return firstRow + state * (1 + parts.size());
    }
  }

  /** That of a loop. */
  record Counter(int register, int values) {}

  /** An atomic group or a look. */
  static final class Part {
    final boolean isLook;

    /** The number of its CUT. */
    int cut;

    Part(boolean isLook) {
      this.isLook = isLook;
    }
  }

  /** For each stretch of the text, a page for each row that has been used there. */
  final TreeMap<Integer, Map<Integer, long[]>> stretches = new TreeMap<>();

  private final long[] recentKeys = new long[RECENT];
  private final long[][] recentPages = new long[RECENT][];
  private int firstStretch = -1;

  /** Sets a bit, and returns whether it was clear. */
  boolean mark(int row, int at) {
    long[] page = page(row, at >> STRETCH_BITS);
    long before = page[at / Long.SIZE % WORDS];
    page[at / Long.SIZE % WORDS] = before | 1L << at;
    return (before & 1L << at) == 0;
  }

  boolean has(int row, int at) {
    return (page(row, at >> STRETCH_BITS)[at / Long.SIZE % WORDS] & 1L << at) != 0;
  }

  /** Only a look behind gets there again, and has only so far to go. */
  void forgetBefore(int start) {
    if (start >> STRETCH_BITS != firstStretch) {
      firstStretch = start >> STRETCH_BITS;
      stretches.headMap(firstStretch).clear();
      Arrays.fill(recentKeys, -1);
    }
  }

  private long[] page(int row, int stretch) {
    long key = (long) row << Integer.SIZE | stretch;
    int slot = (2 * row + (stretch & 1)) & (RECENT - 1);
    if (recentKeys[slot] != key) {
      recentPages[slot] =
          stretches
              .computeIfAbsent(stretch, _ -> new HashMap<>())
              .computeIfAbsent(row, _ -> new long[WORDS]);
      recentKeys[slot] = key;
    }
    return recentPages[slot];
  }
}
