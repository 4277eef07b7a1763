package balas.ruby.core.regexp.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which places of a program have been tried at which positions. What comes of a place depends on
 * nothing else, so a second try can be cut short, and a search does a bounded work for each byte.
 */
final class Memo {
  static final int UNTRIED = 0;
  static final int TRIED = -1;

  private static final int PAGE_BITS = 8;

  /**
   * A place in a program. It has a row of the table for each state of the counters around it.
   *
   * @param counters the register of each, and how many values it takes
   */
  record Point(int firstRow, List<Counter> counters) {
    int row(int[] registers) {
      int row = 0;
      for (Counter counter : counters) {
        row = row * counter.values + registers[counter.register];
      }
      return firstRow + row;
    }
  }

  /** That of a loop. */
  record Counter(int register, int values) {}

  /** None is ever dropped: a search that forgets goes over the same ground again and again. */
  private final Map<Long, int[]> pages = new HashMap<>();

  private final long[] recentKeys = new long[64];
  private final int[][] recentPages = new int[64][];

  /** For a place that only ever fails, and so takes a bit. Returns whether it was untried. */
  boolean mark(int row, int at) {
    int[] page = page(row, at >> 5);
    int index = at >> 5 & (page.length - 1);
    int before = page[index];
    page[index] |= 1 << at;
    return page[index] != before;
  }

  /** For a place within an atomic part: one of the constants, or one past where the part ended. */
  int outcome(int row, int at) {
    return page(row, at)[at & ((1 << PAGE_BITS) - 1)];
  }

  void setOutcome(int row, int at, int outcome) {
    page(row, at)[at & ((1 << PAGE_BITS) - 1)] = outcome;
  }

  private int[] page(int row, int index) {
    long key = (long) row * Integer.MAX_VALUE + (index >> PAGE_BITS);
    int slot = row & (recentKeys.length - 1);
    if (recentKeys[slot] != key || recentPages[slot] == null) {
      int[] page = pages.get(key);
      if (page == null) {
        page = new int[1 << PAGE_BITS];
        pages.put(key, page);
      }
      recentKeys[slot] = key;
      recentPages[slot] = page;
    }
    return recentPages[slot];
  }
}
