package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyString;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rounds each kind of real number to a number of decimal places. */
final class Rounding {
  /** More significant digits than this never change a double. */
  private static final int DOUBLE_DIGITS = 17;

  /** Up to so many places, scaling in floating point is accurate enough. */
  private static final int SCALED_DIGITS = 14;

  private Rounding() {}

  static int digits(Context ctx, @Nullable Object digits) {
    return digits == null ? 0 : Convert.toInt(ctx, digits);
  }

  /** What the {@code half} keyword asks for. */
  static RoundingMode mode(Context ctx, Keywords options) {
    Object half = options.hash == null ? null : options.allowOnly(ctx, "half").get(ctx, "half");
    if (half == null || half == NIL) {
      return RoundingMode.HALF_UP;
    }
    Object name = half instanceof RubySymbol ? half : Convert.tryStr(ctx, half);
    if (name instanceof RubyString text) {
      NumberScanner.checkEncoding(ctx, text);
    }
    return switch (String.valueOf(name).toLowerCase(Locale.ROOT)) {
      case "up" -> RoundingMode.HALF_UP;
      case "even" -> RoundingMode.HALF_EVEN;
      case "down" -> RoundingMode.HALF_DOWN;
      default ->
          throw ctx.errors.argumentError(
              "invalid rounding mode: " + (name == null ? Values.inspect(ctx, half) : name));
    };
  }

  static Object ofInteger(Context ctx, Object value, int digits, RoundingMode mode) {
    if (digits >= 0) {
      return value;
    }
    boolean mayGrow = mode == awayFromZero(Integers.signum(value));
    if (!mayGrow && -(long) digits > IntegerBits.bitLength(value) + 1) {
      return 0L;
    }
    Object unit = Integers.power(ctx, 10L, -(long) digits);
    return Integers.multiply(divide(value, unit, mode), unit);
  }

  /** A Rational if any places are kept, or else an Integer. */
  static Object ofRational(Context ctx, RubyRational value, int digits, RoundingMode mode) {
    Object unit = Integers.power(ctx, 10L, Math.abs((long) digits));
    return digits > 0
        ? RubyRational.of(
            ctx, divide(Integers.multiply(value.numerator, unit), value.denominator, mode), unit)
        : Integers.multiply(
            divide(value.numerator, Integers.multiply(value.denominator, unit), mode), unit);
  }

  /** A Float if any places are kept, or else an Integer. */
  static Object ofFloat(Context ctx, double value, int digits, RoundingMode mode) {
    boolean directed = mode == RoundingMode.FLOOR || mode == RoundingMode.CEILING;
    if (digits <= 0) {
      double whole = digits == 0 || directed ? scaled(value, 1, mode) : value;
      return ofInteger(ctx, Integers.fromDouble(ctx, whole), digits, mode);
    }
    int exponent = Floats.binaryExponent(value);
    if (value == 0
        || !Double.isFinite(value)
        || digits >= DOUBLE_DIGITS - (exponent > 0 ? exponent / 4 : exponent / 3 - 1)) {
      return value;
    } else if (digits < -exponent / 4 && mode != awayFromZero(value)) {
      return 0.0;
    } else if (digits > SCALED_DIGITS) {
      return new BigDecimal(value).setScale(digits, mode).doubleValue();
    }
    double scale = Math.pow(10, digits);
    return scaled(value, scale, mode) / scale;
  }

  /**
   * The product, rounded to a whole number. Candidates are scaled back to be compared, so that
   * 2.675 counts as the tie that it prints as, though its double lies just below.
   */
  private static double scaled(double value, double scale, RoundingMode mode) {
    double size = Math.abs(value);
    double product = size * scale;
    if (scale == 1 && size >= 0x1p52) {
      return value;
    }
    double below = Math.floor(product);
    double nearest = product - below >= 0.5 ? below + 1 : below;
    double rounded =
        switch (mode) {
          case HALF_UP -> (nearest + 0.5) / scale <= size ? nearest + 1 : nearest;
          case HALF_DOWN -> (nearest - 0.5) / scale >= size ? nearest - 1 : nearest;
          case HALF_EVEN -> scaledToEven(size, scale);
          case CEILING -> Math.abs(Math.ceil(value * scale));
          default -> {
            double lower = Math.floor(value * scale);
            yield Math.abs((lower + 1) / scale <= value ? lower + 1 : lower);
          }
        };
    return Math.copySign(rounded, value);
  }

  /** Scales the fraction apart from the whole, which keeps more of its bits. */
  private static double scaledToEven(double size, double scale) {
    double fraction = size % 1 * scale;
    double below = Math.floor(size) * scale + Math.floor(fraction);
    if (fraction % 1 > 0.5) {
      return below + 1;
    }
    return fraction % 1 == 0.5 || (below + 0.5) / scale <= size ? below + below % 2 : below;
  }

  private static RoundingMode awayFromZero(double sign) {
    return sign < 0 ? RoundingMode.FLOOR : RoundingMode.CEILING;
  }

  /**
   * The divisor is positive. A mode looks only at the sign, the parity and the side of the half.
   */
  private static Object divide(Object dividend, Object divisor, RoundingMode mode) {
    Object[] parts = Integers.divideWithModulo(dividend, divisor);
    if (Integers.is(parts[1], 0)) {
      return parts[0];
    }
    int side = Integers.compare(Integers.add(parts[1], parts[1]), divisor);
    long likeFloor = (Integers.isOdd(parts[0]) ? 1 : 0) - (Integers.signum(parts[0]) < 0 ? 2 : 0);
    long rounded =
        BigDecimal.valueOf(10 * likeFloor + 5 + Integer.signum(side), 1)
            .setScale(0, mode)
            .longValue();
    return Integers.add(parts[0], rounded - likeFloor);
  }
}
