package balas.jit.region;

import java.math.BigInteger;

/** The meaning of the primitives that the JDK lacks. JVM code and interpreters call these. */
public final class Primitives {
  public static final long EXACT_WRAP = 1L << 62;
  public static final long SMALL_FACTOR = (1 << 30) - 1;

  private Primitives() {}

  /**
   * {@code x} if its magnitude is at most {@code limit}, or else {@code x} less the nearest
   * multiple of an odd modulus. Past {@link #EXACT_WRAP}, it may take the second nearest.
   */
  public static long wrap(long x, long limit, long modulus, long reciprocal) {
    return isWithin(x, limit)
        ? x
        : x - modulus * (((Math.multiplyHigh(x, reciprocal) >> shiftOf(modulus)) + 1) >> 1);
  }

  /** The last argument of {@link #wrap}: 63 bits of the modulus's reciprocal, rounded. */
  public static long reciprocalOf(long modulus) {
    BigInteger one = BigInteger.ONE.shiftLeft(Long.SIZE + 1 + shiftOf(modulus));
    return one.add(BigInteger.valueOf(modulus / 2))
        .divide(BigInteger.valueOf(modulus))
        .longValueExact();
  }

  /** The shift that leaves one binary place of the quotient, for rounding. */
  public static int shiftOf(long modulus) {
    return Long.SIZE - 3 - Long.numberOfLeadingZeros(modulus);
  }

  /**
   * A number that is congruent to the product of two wrapped numbers, and no larger than a product
   * of small factors. Doubles give the quotient to within one, so the remainder is small, and the
   * bits that overflow on the way to it do not matter. The modulus is below 2^49.
   */
  public static long congruentProduct(long a, long b, long modulus) {
    return isWithin(a, SMALL_FACTOR) && isWithin(b, SMALL_FACTOR)
        ? a * b
        : a * b - (long) ((double) a * (double) b * (1.0 / (double) modulus)) * modulus;
  }

  private static boolean isWithin(long x, long limit) {
    return Long.compareUnsigned(x + limit, 2 * limit) <= 0;
  }

  /** Ties go toward zero, and a zero divisor gives zero. Both magnitudes are below 2^62. */
  public static long nearestQuotient(long a, long b) {
    long bias = (Math.abs(b) - 1) >> 1;
    return b == 0 ? 0 : (a < 0 ? a - bias : a + bias) / b;
  }

  /** Takes one unit of a region's fuel. Is at least {@code floor} left? On the JVM it always is. */
  public static boolean spend(long floor) {
    return true;
  }

  /** How far below zero the fuel may go inside a subroutine, which cannot be resumed. */
  public static long overdraft() {
    return 0;
  }
}
