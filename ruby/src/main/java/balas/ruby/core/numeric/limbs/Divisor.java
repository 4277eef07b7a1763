package balas.ruby.core.numeric.limbs;

import balas.ruby.runtime.LongWork;
import java.math.BigInteger;
import java.util.Arrays;

/** Divides {@link Limbs} by one number, in a few times the time of a product. */
public final class Divisor {
  /** What a division gives. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Parts(long[] quotient, long[] remainder) {}

  private static final int MOST_BY_ROWS = 20;

  /** The bits of the second limb that an estimate looks at. */
  private static final int EXTRA = Limbs.SPARE - 1;

  /** Shifted until its top limb is full. */
  private final long[] limbs;

  private final int shift;
  private final long reciprocal;

  /** It must not be zero. */
  public Divisor(long[] number) {
    int size = Limbs.size(number, number.length);
    shift = Long.numberOfLeadingZeros(number[size - 1]) - Limbs.SPARE;
    limbs = Arrays.copyOf(Limbs.shiftLeft(number, shift), size);
    reciprocal = reciprocalOf(topBits(limbs, size));
  }

  /** For the top 63 bits of a divisor. It errs on the low side. */
  static long reciprocalOf(long top) {
    return BigInteger.ONE
        .shiftLeft(125)
        .divide(BigInteger.valueOf(top).add(BigInteger.ONE))
        .longValue();
  }

  /** The next limb of a quotient, or one less, from the top 63 bits of what is left. */
  static long estimate(long top, long reciprocal) {
    return Math.multiplyHigh(top, reciprocal) >>> (125 - Limbs.BITS - Long.SIZE);
  }

  private static long topBits(long[] number, int size) {
    return number[size - 1] << EXTRA | (size > 1 ? number[size - 2] >>> (Limbs.BITS - EXTRA) : 0);
  }

  public Parts divide(long[] dividend) {
    Parts parts = divide(Limbs.trim(Limbs.shiftLeft(dividend, shift)), limbs);
    return new Parts(
        parts.quotient, Limbs.above(Limbs.shiftLeft(parts.remainder, Limbs.BITS - shift), 1));
  }

  /** {@code b} is all of {@link #limbs}, or at least its top two. */
  private Parts divide(long[] a, long[] b) {
    int size = a.length - b.length + 1;
    if (size <= MOST_BY_ROWS || b.length <= MOST_BY_ROWS) {
      return byRows(a, b);
    } else if (b.length > size + 1) {
      return byTops(a, b, b.length - size - 1);
    }
    int half = size / 2;
    Parts upper = divide(Limbs.above(a, half), b);
    Parts lower = divide(joined(upper.remainder, a, half), b);
    return new Parts(joined(upper.quotient, lower.quotient, half), lower.remainder);
  }

  /** Without their lowest limbs, the two give the quotient or one more. */
  private Parts byTops(long[] a, long[] b, int dropped) {
    Parts tops = divide(Limbs.above(a, dropped), Limbs.above(b, dropped));
    long[] rest = Arrays.copyOf(joined(tops.remainder, a, dropped), b.length);
    Limbs.subtract(rest, Products.multiply(tops.quotient, Arrays.copyOf(b, dropped)));
    if (Limbs.carry(rest) < 0) {
      Limbs.add(rest, 0, b);
      Limbs.carry(rest);
      tops.quotient[0]--;
      Limbs.carry(tops.quotient);
    }
    return new Parts(tops.quotient, rest);
  }

  private static long[] joined(long[] upper, long[] lower, int lowerSize) {
    long[] both = new long[upper.length + lowerSize];
    System.arraycopy(lower, 0, both, 0, Math.min(lowerSize, lower.length));
    System.arraycopy(upper, 0, both, lowerSize, upper.length);
    return both;
  }

  private Parts byRows(long[] a, long[] b) {
    long[] rest = Arrays.copyOf(a, a.length + 1);
    long[] quotient = new long[Math.max(0, a.length - b.length + 1)];
    for (int row = quotient.length - 1; row >= 0; row--) {
      LongWork.checkStopBefore(a.length);
      quotient[row] = estimate(topBits(rest, row + b.length + 1), reciprocal);
      subtractMultiple(rest, row, b, quotient[row]);
      if (rest[row + b.length] != 0 || !isBelow(rest, row, b)) {
        subtractMultiple(rest, row, b, 1);
        quotient[row]++;
      }
    }
    return new Parts(quotient, Arrays.copyOf(rest, b.length));
  }

  private static void subtractMultiple(long[] rest, int row, long[] b, long factor) {
    long shifted = factor << Limbs.SPARE;
    long carry = 0;
    for (int i = 0; i < b.length; i++) {
      long difference = rest[row + i] - (shifted * b[i] >>> Limbs.SPARE) + carry;
      rest[row + i] = difference & Limbs.MASK;
      carry = (difference >> Limbs.BITS) - Math.unsignedMultiplyHigh(shifted, b[i]);
    }
    rest[row + b.length] += carry;
  }

  private static boolean isBelow(long[] rest, int row, long[] b) {
    int i = b.length - 1;
    while (i > 0 && rest[row + i] == b[i]) {
      i--;
    }
    return rest[row + i] < b[i];
  }
}
