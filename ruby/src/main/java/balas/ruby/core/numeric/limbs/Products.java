package balas.ruby.core.numeric.limbs;

import balas.ruby.runtime.LongWork;
import java.util.Arrays;

/** Multiplies {@link Limbs}: by rows, by Karatsuba's halving, or by a {@link Transform}. */
public final class Products {
  /** The sums of up to 63 rows fit unsigned longs. */
  private static final int MOST_BY_ROWS = 48;

  private static final int FEWEST_BY_TRANSFORM = 5000;

  private Products() {}

  /** Has as many limbs as the two together. */
  public static long[] multiply(long[] a, long[] b) {
    if (a.length < b.length) {
      return multiply(b, a);
    }
    LongWork.checkStopBefore(a.length);
    if (b.length <= MOST_BY_ROWS) {
      return byRows(a, b);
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
      long[] middle = multiply(sum(aLow, aHigh), sum(bLow, bHigh));
      Limbs.subtract(middle, lows);
      Limbs.subtract(middle, highs);
      System.arraycopy(lows, 0, product, 0, lows.length);
      System.arraycopy(highs, 0, product, lows.length, highs.length);
      Limbs.add(product, half, middle);
    }
    Limbs.carry(product);
    return product;
  }

  private static long[] sum(long[] longer, long[] shorter) {
    long[] sum = Arrays.copyOf(shorter, longer.length + 1);
    long carry = 0;
    for (int i = 0; i < longer.length; i++) {
      carry += sum[i] + longer[i];
      sum[i] = carry & Limbs.MASK;
      carry >>= Limbs.BITS;
    }
    sum[longer.length] = carry;
    return sum;
  }

  /** By strips of four rows, which share their loads and their loop, and are carried at the end. */
  private static long[] byRows(long[] a, long[] b) {
    long[] product = new long[a.length + b.length];
    int row = b.length % 4;
    for (int i = 0; i < row; i++) {
      addRow(product, i, a, b[i]);
    }
    for (; row < b.length; row += 4) {
      addFourRows(product, row, a, b);
    }
    long carry = 0;
    for (int i = 0; i < product.length; i++) {
      carry += product[i];
      product[i] = carry & Limbs.MASK;
      carry >>>= Limbs.BITS;
    }
    return product;
  }

  private static void addRow(long[] product, int row, long[] a, long factor) {
    long high = 0;
    for (int i = 0; i < a.length; i++) {
      product[row + i] += (factor * a[i] & Limbs.MASK) + high;
      high = Limbs.high(factor, a[i]);
    }
    product[row + a.length] += high;
  }

  /** The factors are shifted, so that the two words of a product part at a limb. */
  private static void addFourRows(long[] product, int row, long[] a, long[] b) {
    long first = b[row] << Limbs.SPARE;
    long second = b[row + 1] << Limbs.SPARE;
    long third = b[row + 2] << Limbs.SPARE;
    long fourth = b[row + 3] << Limbs.SPARE;
    // What is due to this place and to the three above it.
    long due = 0;
    long due1 = 0;
    long due2 = 0;
    long due3 = 0;
    for (int i = 0; i < a.length; i++) {
      long limb = a[i];
      product[row + i] += due + (first * limb >>> Limbs.SPARE);
      due = due1 + Math.unsignedMultiplyHigh(first, limb) + (second * limb >>> Limbs.SPARE);
      due1 = due2 + Math.unsignedMultiplyHigh(second, limb) + (third * limb >>> Limbs.SPARE);
      due2 = due3 + Math.unsignedMultiplyHigh(third, limb) + (fourth * limb >>> Limbs.SPARE);
      due3 = Math.unsignedMultiplyHigh(fourth, limb);
    }
    int end = row + a.length;
    product[end] += due;
    product[end + 1] += due1;
    product[end + 2] += due2;
    product[end + 3] += due3;
  }
}
