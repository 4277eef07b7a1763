package balas.ruby.core.format;

import balas.ruby.core.numeric.HugeIntegers;
import java.math.BigInteger;
import java.util.Locale;

/** The directives {@code %d}, {@code %x}, {@code %o} and {@code %b}. */
final class IntegerDirective {
  private IntegerDirective() {}

  static String format(Specifier specifier, char conversion, Number value) {
    int bits =
        switch (conversion) {
          case 'x', 'X' -> 4;
          case 'o' -> 3;
          case 'b', 'B' -> 1;
          default -> 0;
        };
    int radix = bits == 0 ? 10 : 1 << bits;
    String digits =
        value instanceof BigInteger big
            ? HugeIntegers.STOPPABLE.toString(big, radix)
            : Long.toString(value.longValue(), radix);
    boolean negative = digits.charAt(0) == '-';
    boolean complement = negative && bits > 0 && !specifier.plus && !specifier.space;
    boolean zero = digits.equals("0");
    int precision = specifier.precision;
    if (complement) {
      digits =
          twosComplement(
              value instanceof BigInteger big ? big : BigInteger.valueOf(value.longValue()), bits);
      precision -= "..".length();
    } else if (negative) {
      digits = digits.substring(1);
    } else if (zero && precision == 0) {
      digits = "";
    }
    char fill = complement ? digits.charAt(0) : '0';
    if (precision > digits.length()) {
      digits = String.valueOf(fill).repeat(precision - digits.length()).concat(digits);
    }
    String prefix = complement ? "" : specifier.sign(negative);
    if (specifier.alternate && conversion == 'o') {
      prefix += complement || digits.startsWith("0") ? "" : "0";
    } else if (specifier.alternate && bits > 0 && !zero) {
      prefix += "0" + conversion;
    }
    if (complement) {
      prefix += "..";
    }
    String text =
        specifier.precision == Specifier.ABSENT
            ? specifier.padNumber(prefix, fill, digits)
            : specifier.padWithSpaces(prefix.concat(digits));
    return conversion == 'X' ? text.toUpperCase(Locale.ROOT) : text;
  }

  /** The digits of a negative number, starting with one of the endless run of all-ones digits. */
  private static String twosComplement(BigInteger value, int bits) {
    int count = Math.ceilDiv(value.bitLength(), bits) + 1;
    return value.add(BigInteger.ONE.shiftLeft(count * bits)).toString(1 << bits);
  }
}
