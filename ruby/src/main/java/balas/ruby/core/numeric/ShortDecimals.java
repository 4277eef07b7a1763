package balas.ruby.core.numeric;

/** Rounds the usual decimal fractions to doubles, without the JDK's long arithmetic. */
public final class ShortDecimals {
  /** So many fit a long. */
  public static final int MOST_DIGITS = 18;

  private static final int FRACTION_BITS = Double.PRECISION - 1;
  private static final long LEAST_SIGNIFICAND = 1L << FRACTION_BITS;
  private static final long[] POWERS_OF_TEN = new long[MOST_DIGITS + 1];

  static {
    for (int i = 0; i < POWERS_OF_TEN.length; i++) {
      POWERS_OF_TEN[i] = Math.powExact(10L, i);
    }
  }

  private ShortDecimals() {}

  /** The double that is nearest to the digits, with a point before the last so many of them. */
  public static double toDouble(long digits, int places) {
    double guess = (double) digits / (double) POWERS_OF_TEN[places];
    if (digits <= 2 * LEAST_SIGNIFICAND || places == 0) {
      // Only one step has rounded.
      return guess;
    }
    // The guess is off by under two units in its last place. So what it leaves over is small, and
    // the bits that overflow on the way do not matter. The divisor is odd, so there is no tie.
    int exponent = Math.getExponent(guess) - FRACTION_BITS;
    long significand = (long) Math.scalb(guess, -exponent);
    long fives = POWERS_OF_TEN[places] >> places;
    int shift = -exponent - places;
    if (shift >= 0
        && significand > LEAST_SIGNIFICAND + 2
        && significand < 2 * LEAST_SIGNIFICAND - 2) {
      long rest = (digits << shift) - significand * fives;
      return Double.longBitsToDouble(
          Double.doubleToRawLongBits(guess) + Math.floorDiv(2 * rest + fives, 2 * fives));
    }
    return Double.parseDouble(digits + "e-" + places);
  }
}
