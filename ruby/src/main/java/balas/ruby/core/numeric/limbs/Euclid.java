package balas.ruby.core.numeric.limbs;

import balas.ruby.runtime.LongWork;

/**
 * Euclid's steps toward a greatest common divisor, in Lehmer's way: as many as the top bits settle
 * are applied to the whole numbers in one pass.
 */
public final class Euclid {
  private Euclid() {}

  /**
   * Replaces two numbers of equal length, the larger first, with smaller ones that have the same
   * common divisors. It stops where the next step needs a real division.
   */
  public static void reduce(long[] larger, long[] smaller) {
    int size = Limbs.size(larger, larger.length);
    while (size > 1 && pass(larger, smaller, size)) {
      LongWork.checkStopBefore(size);
      size = Limbs.size(larger, size);
    }
  }

  private static boolean pass(long[] larger, long[] smaller, int size) {
    int shift = Long.numberOfLeadingZeros(larger[size - 1]) - Limbs.SPARE;
    long x = topOf(larger, size, shift);
    long y = topOf(smaller, size, shift);
    // At each step x is a * larger + b * smaller, and y is c * larger + d * smaller.
    long a = 1;
    long b = 0;
    long c = 0;
    long d = 1;
    while (y != 0) {
      long quotient = x / y;
      long rest = x - quotient * y;
      long nextC = a - quotient * c;
      long nextD = b - quotient * d;
      // Collins's test that the bits below the tops could not have changed the quotient.
      if (rest < Math.abs(nextD) || y - rest < Math.abs(nextD - d)) {
        break;
      }
      x = y;
      y = rest;
      a = c;
      b = d;
      c = nextC;
      d = nextD;
    }
    if (b != 0) {
      combine(larger, smaller, size, new Factors(a, b), new Factors(c, d));
    }
    return b != 0;
  }

  private static long topOf(long[] number, int size, int shift) {
    return number[size - 1] << shift | number[size - 2] >>> (Limbs.BITS - shift);
  }

  private record Factors(long ofLarger, long ofSmaller) {
    long low(long larger, long smaller) {
      return ofLarger * larger + ofSmaller * smaller;
    }

    long high(long larger, long smaller) {
      return Limbs.highOfSigned(ofLarger, larger) + Limbs.highOfSigned(ofSmaller, smaller);
    }
  }

  private static void combine(
      long[] larger, long[] smaller, int size, Factors upper, Factors lower) {
    long upperCarry = 0;
    long lowerCarry = 0;
    for (int i = 0; i < size; i++) {
      long x = larger[i];
      long y = smaller[i];
      long low = upper.low(x, y) + upperCarry;
      larger[i] = low & Limbs.MASK;
      upperCarry = Limbs.carryOf(low, upper.high(x, y));
      low = lower.low(x, y) + lowerCarry;
      smaller[i] = low & Limbs.MASK;
      lowerCarry = Limbs.carryOf(low, lower.high(x, y));
    }
  }
}
