package balas.ruby.core.format;

import balas.ruby.core.numeric.HugeIntegers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Locale;

/** The directives {@code %f}, {@code %e}, {@code %g} and {@code %a}. */
final class FloatDirective {
  private static final int BITS_PER_DIGIT = 4;
  private static final int DEFAULT_PRECISION = 6;

  /** Exceeds the error that {@link NearTies} allows, and that of a product, together. */
  private static final double TIE_MARGIN = 0x1p-48;

  private static final int FRACTION_BITS = 52;
  private static final int FRACTION_HEX_DIGITS = FRACTION_BITS / 4;

  private FloatDirective() {}

  static String format(Specifier specifier, char conversion, double value) {
    if (!Double.isFinite(value)) {
      return specifier.padWithSpaces(
          specifier.sign(value < 0) + (Double.isNaN(value) ? "NaN" : "Inf"));
    }
    String prefix = specifier.sign(Math.copySign(1, value) < 0);
    double magnitude = Math.abs(value);
    int precision = precision(specifier);
    String digits =
        switch (Character.toLowerCase(conversion)) {
          case 'f' -> fixed(magnitude, precision, specifier.alternate);
          case 'e' ->
              scientific(
                  NearTies.significant(new BigDecimal(magnitude), precision + 1),
                  precision,
                  specifier.alternate);
          case 'g' -> general(magnitude, Math.max(precision, 1), specifier.alternate);
          default -> {
            prefix += "0x";
            yield hexadecimal(magnitude, specifier.precision, specifier.alternate);
          }
        };
    String text = specifier.padNumber(prefix, '0', digits);
    return Character.isUpperCase(conversion) ? text.toUpperCase(Locale.ROOT) : text;
  }

  /** {@code %f} of an Integer or a Rational, which loses no digits to a Float. */
  static String formatExact(Specifier specifier, BigInteger numerator, BigInteger denominator) {
    HugeIntegers huge = HugeIntegers.STOPPABLE;
    int decimals = precision(specifier);
    String sign = specifier.sign(numerator.signum() < 0);
    if (decimals > 0 && denominator.equals(BigInteger.ONE)) {
      String whole = huge.toString(numerator.abs(), 10);
      return specifier.padNumber(sign, '0', whole + "." + "0".repeat(decimals));
    } else if (decimals > Integer.MAX_VALUE / BITS_PER_DIGIT) {
      throw new OutOfMemoryError("no Integer has so many digits");
    }
    BigInteger scaled = huge.multiply(numerator.abs(), huge.pow(BigInteger.TEN, decimals));
    BigInteger rounded =
        huge.divideAndRemainder(scaled.add(denominator.shiftRight(1)), denominator)[0];
    return specifier.padNumber(sign, '0', withPoint(huge.toString(rounded, 10), decimals));
  }

  private static String withPoint(String scaled, int decimals) {
    StringBuilder digits = new StringBuilder(scaled);
    if (decimals > 0) {
      digits.insert(0, "0".repeat(Math.max(0, decimals + 1 - digits.length())));
      digits.insert(digits.length() - decimals, '.');
    }
    return digits.toString();
  }

  private static int precision(Specifier specifier) {
    return specifier.precision == Specifier.ABSENT ? DEFAULT_PRECISION : specifier.precision;
  }

  /** Unless the value is close to a tie, scaling it in floating point gives the same digits. */
  private static String fixed(double magnitude, int decimals, boolean forcePoint) {
    double scaled = magnitude * Math.pow(10, decimals);
    double fromTie = Math.abs(scaled - Math.floor(scaled) - 0.5);
    return decimals <= NearTies.MOST_DIGITS && !forcePoint && fromTie > scaled * TIE_MARGIN
        ? withPoint(Long.toString(Math.round(scaled)), decimals)
        : fixed(NearTies.rounded(new BigDecimal(magnitude), decimals, true), decimals, forcePoint);
  }

  private static String fixed(BigDecimal value, int decimals, boolean forcePoint) {
    // Zeros past the value's own digits are appended, as scaling by a huge precision is slow.
    int computed = Math.min(decimals, Math.max(value.scale(), 1));
    String text = value.setScale(computed, RoundingMode.HALF_EVEN).toPlainString();
    return text.concat(decimals == 0 && forcePoint ? "." : "0".repeat(decimals - computed));
  }

  private static String scientific(BigDecimal value, int decimals, boolean forcePoint) {
    int exponent = NearTies.exponent(value);
    return fixed(value.scaleByPowerOfTen(-exponent), decimals, forcePoint)
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String general(double magnitude, int precision, boolean keepZeros) {
    BigDecimal exact = new BigDecimal(magnitude);
    BigDecimal value = NearTies.significant(exact, precision);
    int exponent = NearTies.exponent(value);
    int digits =
        keepZeros || keepsZerosOfTie(exact, value)
            ? precision
            : value.stripTrailingZeros().precision();
    return exponent < -4 || exponent >= precision
        ? scientific(value, digits - 1, keepZeros)
        : fixed(value, Math.max(digits - 1 - exponent, 0), keepZeros);
  }

  /** CRuby strips no zeros where it drops more than a half, or the half of a small whole number. */
  private static boolean keepsZerosOfTie(BigDecimal exact, BigDecimal rounded) {
    int toHalf = exact.subtract(rounded).compareTo(BigDecimal.valueOf(5, rounded.scale() + 1));
    return toHalf > 0 || (toHalf == 0 && exact.scale() == 0 && NearTies.exponent(exact) < 15);
  }

  private static String hexadecimal(double magnitude, int precision, boolean forcePoint) {
    int exponent =
        magnitude == 0
            ? 0
            : Math.getExponent(Math.scalb(magnitude, magnitude < 1 ? 64 : 0))
                - (magnitude < 1 ? 64 : 0);
    double mantissa = Math.scalb(magnitude, -exponent);
    if (precision != Specifier.ABSENT && precision < FRACTION_HEX_DIGITS) {
      mantissa = Math.scalb(Math.rint(Math.scalb(mantissa, 4 * precision)), -4 * precision);
      if (mantissa == 2) {
        mantissa = 1;
        exponent++;
      }
    }
    String fraction =
        HexFormat.of().toHexDigits(Double.doubleToLongBits(mantissa), FRACTION_HEX_DIGITS);
    int count = precision;
    if (precision == Specifier.ABSENT) {
      count = FRACTION_HEX_DIGITS;
      while (count > 0 && fraction.charAt(count - 1) == '0') {
        count--;
      }
    }
    fraction =
        count <= FRACTION_HEX_DIGITS
            ? fraction.substring(0, count)
            : fraction + "0".repeat(count - FRACTION_HEX_DIGITS);
    return (int) mantissa
        + (count > 0 || forcePoint ? "." : "")
        + fraction
        + (exponent < 0 ? "p" : "p+")
        + exponent;
  }
}
