package balas.ruby.core.numeric.limbs;

import balas.ruby.runtime.LongWork;
import java.util.Arrays;

/** Multiplies {@link Limbs}: by columns, by Karatsuba's halving, or by a {@link Transform}. */
public final class Products {
  /** Up to 64 terms fit the sum of a column. */
  private static final int MOST_BY_COLUMNS = 48;

  private static final int FEWEST_BY_TRANSFORM = 5000;

  private Products() {}

  /** Has as many limbs as the two together. */
  public static long[] multiply(long[] a, long[] b) {
    if (a.length < b.length) {
      return multiply(b, a);
    }
    LongWork.checkStopBefore(a.length);
    if (b.length <= MOST_BY_COLUMNS) {
      return byColumns(a, b);
    } else if (b.length >= FEWEST_BY_TRANSFORM && a.length + b.length <= Transform.MOST_LIMBS) {
      return Transform.multiply(a, b);
    }
    int half = (a.length + 1) / 2;
    long[] product = new long[a.length + b.length];
    long[] aLow = Arrays.copyOf(a, half);
    long[] aHigh = Limbs.above(a, half);
    if (b.length <= half) {
      Limbs.add(product, 0, multiply(aLow, b));
      Limbs.add(product, half, multiply(aHigh, b));
    } else {
      long[] bLow = Arrays.copyOf(b, half);
      long[] bHigh = Limbs.above(b, half);
      long[] lows = multiply(aLow, bLow);
      long[] highs = multiply(aHigh, bHigh);
      System.arraycopy(lows, 0, product, 0, lows.length);
      System.arraycopy(highs, 0, product, lows.length, highs.length);
      Limbs.add(product, half, multiply(sum(aLow, aHigh), sum(bLow, bHigh)));
      Limbs.subtract(product, half, lows);
      Limbs.subtract(product, half, highs);
    }
    Limbs.carry(product);
    return product;
  }

  private static long[] sum(long[] longer, long[] shorter) {
    long[] sum = Arrays.copyOf(longer, longer.length + 1);
    Limbs.add(sum, 0, shorter);
    Limbs.carry(sum);
    return sum;
  }

  /** Two columns at once, which share their loads and their loop. */
  private static long[] byColumns(long[] a, long[] b) {
    long[] product = new long[a.length + b.length];
    long carry = 0;
    for (int column = 0; column < product.length; column += 2) {
      int first = Math.max(0, column - a.length + 1);
      int end = Math.min(column + 1, b.length);
      long above = column + 1 - first < a.length ? a[column + 1 - first] : 0;
      long low = carry;
      long high = 0;
      long nextLow = 0;
      long nextHigh = 0;
      for (int i = first; i < end; i++) {
        long factor = b[i];
        long limb = a[column - i];
        low += factor * limb;
        high += Limbs.high(factor, limb);
        nextLow += factor * above;
        nextHigh += Limbs.high(factor, above);
        above = limb;
      }
      if (end < b.length) {
        nextLow += b[end] * above;
        nextHigh += Limbs.high(b[end], above);
      }
      product[column] = low & Limbs.MASK;
      nextLow += carryOfColumn(low, high);
      if (column + 1 < product.length) {
        product[column + 1] = nextLow & Limbs.MASK;
      }
      carry = carryOfColumn(nextLow, nextHigh);
    }
    return product;
  }

  /** As {@link Limbs#carryOf}, where the shortfall may need all 64 bits. */
  private static long carryOfColumn(long low, long high) {
    return high + ((low - (high << Limbs.BITS)) >>> Limbs.BITS);
  }
}
