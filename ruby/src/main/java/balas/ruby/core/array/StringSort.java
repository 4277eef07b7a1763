package balas.ruby.core.array;

import balas.ruby.core.common.MergeSort;
import balas.ruby.core.common.NumberSort;
import balas.ruby.core.string.StringComparison;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/**
 * Sorts strings by their first few bytes, as numbers, and compares only those that begin alike. The
 * order is that of {@link MergeSort}.
 */
final class StringSort {
  private StringSort() {}

  static void sort(Context ctx, Object[] strings) {
    // A key has as many bytes as leave room for the string's index below them.
    int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(strings.length);
    int width = (Long.SIZE - 1 - indexBits) / Byte.SIZE;
    long[] keys = new long[strings.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = beginningOf((RubyString) strings[i], width) << indexBits | i;
    }
    NumberSort.sort(ctx, keys, 0, keys.length);
    Object[] given = strings.clone();
    for (int i = 0; i < keys.length; i++) {
      strings[i] = given[(int) (keys[i] & ((1L << indexBits) - 1))];
    }
    for (int from = 0, to = 1; from < keys.length; from = to++) {
      while (to < keys.length && keys[to] >> indexBits == keys[from] >> indexBits) {
        to++;
      }
      if (to - from > 1) {
        Object[] alike = Arrays.copyOfRange(strings, from, to);
        MergeSort.sort(
            alike,
            (a, b) -> {
              ctx.poll();
              return StringComparison.compare((RubyString) a, (RubyString) b);
            });
        System.arraycopy(alike, 0, strings, from, alike.length);
      }
    }
  }

  /** A shorter string is filled up with zeros. */
  private static long beginningOf(RubyString string, int width) {
    long bits = 0;
    int count = Math.min(width, string.length);
    for (int at = 0; at < count; at++) {
      bits = bits << Byte.SIZE | string.byteAt(at);
    }
    return bits << (width - count) * Byte.SIZE;
  }
}
