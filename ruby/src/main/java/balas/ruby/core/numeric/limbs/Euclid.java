package balas.ruby.core.numeric.limbs;

import balas.ruby.runtime.LongWork;
import java.util.Arrays;

/**
 * Euclid's steps toward a greatest common divisor, in Lehmer's way: as many as the top bits settle
 * are applied to the whole numbers in one pass.
 */
public final class Euclid {
  /** After one top's steps, so many limbs still give a whole top, to within one. */
  private static final int LEADING_LIMBS = 4;

  /** Allows for that error, and keeps the factors of two tops' steps within 56 bits. */
  private static final long MARGIN = 4;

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

  /** The steps that one top settles fill half a limb, so the steps after them are found too. */
  private static boolean pass(long[] larger, long[] smaller, int size) {
    Steps steps = Steps.settledByTops(larger, smaller, size);
    if (steps.b == 0) {
      return false;
    } else if (size > 2 * LEADING_LIMBS) {
      long[] upper = Arrays.copyOfRange(larger, size - LEADING_LIMBS, size);
      long[] lower = Arrays.copyOfRange(smaller, size - LEADING_LIMBS, size);
      steps.applyTo(upper, lower, LEADING_LIMBS);
      steps = steps.then(Steps.settledByTops(upper, lower, Limbs.size(upper, LEADING_LIMBS)));
    }
    steps.applyTo(larger, smaller, size);
    return true;
  }

  /** They lead from x and y to {@code ax + by} and {@code cx + dy}. */
  private record Steps(long a, long b, long c, long d) {
    static Steps settledByTops(long[] larger, long[] smaller, int size) {
      int shift = Long.numberOfLeadingZeros(larger[size - 1]) - Limbs.SPARE;
      long x = topOf(larger, size, shift);
      long y = topOf(smaller, size, shift);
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
        if (rest < MARGIN * Math.abs(nextD) || y - rest < MARGIN * Math.abs(nextD - d)) {
          break;
        }
        x = y;
        y = rest;
        a = c;
        b = d;
        c = nextC;
        d = nextD;
      }
      return new Steps(a, b, c, d);
    }

    private static long topOf(long[] number, int size, int shift) {
      return number[size - 1] << shift | number[size - 2] >>> (Limbs.BITS - shift);
    }

    Steps then(Steps next) {
      return new Steps(
          next.a * a + next.b * c,
          next.a * b + next.b * d,
          next.c * a + next.d * c,
          next.c * b + next.d * d);
    }

    /** The factors are shifted, so that the two words of a product part at a limb. */
    void applyTo(long[] larger, long[] smaller, int size) {
      long xToX = a << Limbs.SPARE;
      long yToX = b << Limbs.SPARE;
      long xToY = c << Limbs.SPARE;
      long yToY = d << Limbs.SPARE;
      long xCarry = 0;
      long yCarry = 0;
      for (int i = 0; i < size; i++) {
        long x = larger[i];
        long y = smaller[i];
        long low = (xToX * x >>> Limbs.SPARE) + (yToX * y >>> Limbs.SPARE) + xCarry;
        larger[i] = low & Limbs.MASK;
        xCarry = Math.multiplyHigh(xToX, x) + Math.multiplyHigh(yToX, y) + (low >> Limbs.BITS);
        low = (xToY * x >>> Limbs.SPARE) + (yToY * y >>> Limbs.SPARE) + yCarry;
        smaller[i] = low & Limbs.MASK;
        yCarry = Math.multiplyHigh(xToY, x) + Math.multiplyHigh(yToY, y) + (low >> Limbs.BITS);
      }
    }
  }
}
