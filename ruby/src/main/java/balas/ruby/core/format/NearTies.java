package balas.ruby.core.format;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Which Floats CRuby's {@code sprintf} and BigDecimal round as if they lay halfway: 5.015, which is
 * a little less, gives 5.02. Its dtoa, after David Gay's, finds a few digits in floating point, and
 * takes a rest within its own error of a half for a half. So the order of the roundings here
 * decides digits that users see.
 */
public final class NearTies {
  static final int MOST_DIGITS = 14;

  private static final int LAST_EXACT_POWER = 22;
  private static final double[] POWERS_OF_1E16 = {1e16, 1e32, 1e64, 1e128, 1e256};

  private NearTies() {}

  /** {@code exact} is a Float's magnitude. */
  public static BigDecimal significant(BigDecimal exact, int digits) {
    return rounded(exact, digits - 1 - exponent(exact), false);
  }

  static BigDecimal rounded(BigDecimal exact, int decimals, boolean fixed) {
    if (decimals >= exact.scale()) {
      return exact;
    }
    int exponent = exponent(exact);
    BigDecimal value =
        isTie(exact.doubleValue(), exponent, exponent + 1 + decimals, fixed)
            ? exact.setScale(decimals, RoundingMode.DOWN).add(BigDecimal.valueOf(5, decimals + 1))
            : exact;
    return value.setScale(decimals, RoundingMode.HALF_EVEN);
  }

  static int exponent(BigDecimal value) {
    return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
  }

  /**
   * Whether what follows the first digits counts as a half.
   *
   * @param exponent the power of ten of the first digit
   * @param fixed whether the digits were asked for as decimals, as by {@code %f}
   */
  private static boolean isTie(double magnitude, int exponent, int digits, boolean fixed) {
    if (digits <= 0 || digits > MOST_DIGITS) {
      return false;
    }
    boolean overshoots = guessOvershoots(magnitude, exponent);
    if (overshoots && fixed && digits == MOST_DIGITS) {
      return false;
    }
    int guess = overshoots ? exponent + 1 : exponent;
    double rest = shifted(magnitude, guess);
    int roundings = 2 + Integer.bitCount(Math.abs(guess) / 16);
    if (overshoots && rest < 1) {
      rest *= 10;
      roundings++;
    }
    double error = (roundings * rest + 7) * Math.ulp(1.0) * Math.pow(10, digits - 1);
    for (int digit = 1; digit < digits; digit++) {
      rest = rest % 1 * 10;
    }
    rest %= 1;
    return rest >= 0.5 - error && rest <= 0.5 + error;
  }

  /**
   * CRuby guesses the exponent from the logarithm's tangent at 1.5, and checks the guess only
   * against exact powers of ten.
   */
  private static boolean guessOvershoots(double magnitude, int exponent) {
    if (exponent >= -1 && exponent < LAST_EXACT_POWER) {
      return false;
    }
    double normal = magnitude < 1 ? Math.scalb(magnitude, Long.SIZE) : magnitude;
    int twos = Math.getExponent(normal);
    double excess = Math.scalb(normal, -twos) / 1.5;
    double overestimate = (excess - 1 - Math.log(excess)) / Math.log(10);
    return Math.log10(magnitude) + overestimate >= exponent + 1;
  }

  /** The value over a power of ten, which is made of the factors that its bits name. */
  private static double shifted(double magnitude, int exponent) {
    int size = Math.abs(exponent);
    boolean huge = exponent >= 256;
    double product = Math.pow(10, size % 16) * (exponent < 0 ? magnitude : 1);
    for (int bits = (huge ? size - 256 : size) / 16; bits != 0; bits &= bits - 1) {
      product *= POWERS_OF_1E16[Integer.numberOfTrailingZeros(bits)];
    }
    return exponent < 0 ? product : (huge ? magnitude / 1e256 : magnitude) / product;
  }
}
