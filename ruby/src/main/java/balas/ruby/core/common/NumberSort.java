package balas.ruby.core.common;

import balas.ruby.runtime.Context;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** The JDK's sort of numbers, in pieces between which a host can stop it. */
public final class NumberSort {
  private static final int PIECE = 1 << 21;

  private NumberSort() {}

  public static void sort(Context ctx, long[] numbers, int from, int to) {
    int start = from;
    while (to - start > PIECE) {
      ctx.checkStop();
      int middle = partition(numbers, start, to);
      sort(ctx, numbers, start, middle);
      start = middle;
    }
    Arrays.sort(numbers, start, to);
  }

  /** None may be NaN. */
  public static void sort(Context ctx, double[] numbers, int from, int to) {
    if (to - from <= PIECE) {
      Arrays.sort(numbers, from, to);
      return;
    }
    long[] keys = new long[to - from];
    Arrays.setAll(keys, i -> flipNegative(Double.doubleToRawLongBits(numbers[from + i])));
    sort(ctx, keys, 0, keys.length);
    for (int i = 0; i < keys.length; i++) {
      numbers[from + i] = Double.longBitsToDouble(flipNegative(keys[i]));
    }
  }

  /** Makes a double's bits compare as it does, or undoes that. */
  private static long flipNegative(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }

  /** Splits the numbers into lesser and greater, and returns where the greater start. */
  private static int partition(long[] numbers, int from, int to) {
    long pivot = numbers[ThreadLocalRandom.current().nextInt(from, to)];
    int left = from - 1;
    int right = to;
    while (true) {
      do {
        left++;
      } while (numbers[left] < pivot);
      do {
        right--;
      } while (numbers[right] > pivot);
      if (left >= right) {
        return right + 1;
      }
      long moved = numbers[left];
      numbers[left] = numbers[right];
      numbers[right] = moved;
    }
  }
}
