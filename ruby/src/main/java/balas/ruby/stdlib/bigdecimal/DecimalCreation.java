package balas.ruby.stdlib.bigdecimal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.format.NearTies;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.RubyComplex;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyString;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a BigDecimal of another number or of a string. */
public final class DecimalCreation {
  private static final String DIGITS = "\\d++(?:_\\d++)*+";
  private static final Pattern NUMBER =
      Pattern.compile(
          "([-+]?)(?=\\.?\\d)(" + DIGITS + ")?(?:\\.(" + DIGITS + ")?)?(?:[eEdD]([-+]?\\d++))?_*");

  private DecimalCreation() {}

  /**
   * Null for what is no Integer, Float or Rational. {@code peer} lends a Rational its precision.
   */
  static @Nullable RubyDecimal operand(Context ctx, Object value, RubyDecimal peer) {
    return switch (value) {
      case RubyDecimal decimal -> decimal;
      case RubyRational ratio -> fromNumber(ctx, ratio, peer.room(), true);
      default -> fromNumber(ctx, value, 0, true);
    };
  }

  private static @Nullable RubyDecimal fromNumber(
      Context ctx, Object value, int digits, boolean atLeast) {
    return switch (value) {
      case Long small -> RubyDecimal.of(ctx, BigDecimal.valueOf(small));
      case BigInteger big -> RubyDecimal.of(ctx, new BigDecimal(big));
      case Double real -> fromFloat(ctx, real, digits);
      case RubyRational ratio ->
          DecimalArithmetic.divide(
              ctx,
              RubyDecimal.of(ctx, new BigDecimal(Integers.big(ratio.numerator))),
              RubyDecimal.of(ctx, new BigDecimal(Integers.big(ratio.denominator))),
              atLeast ? Math.max(digits, 2 * RubyDecimal.FLOAT_DIGITS) : digits);
      default -> null;
    };
  }

  private static RubyDecimal fromFloat(Context ctx, double real, int digits) {
    if (real == 0 || !Double.isFinite(real)) {
      return RubyDecimal.special(ctx, real);
    } else if (digits > RubyDecimal.FLOAT_DIGITS) {
      throw ctx.errors.argumentError("precision too large.");
    }
    double size = Math.abs(real);
    BigDecimal magnitude =
        digits == 0
            ? BigDecimal.valueOf(size)
                .round(new MathContext(RubyDecimal.FLOAT_DIGITS, RoundingMode.DOWN))
            : NearTies.significant(new BigDecimal(size), digits);
    return RubyDecimal.of(ctx, real < 0 ? magnitude.negate() : magnitude);
  }

  @Primitive("decimal_from")
  public static RubyDecimal from(Context ctx, Object value, Object precision) {
    int digits = precision == NIL ? 0 : DecimalArithmetic.precision(ctx, precision);
    if (value instanceof RubyDecimal decimal) {
      return decimal.isFinite() ? decimal : RubyDecimal.special(ctx, decimal.standIn);
    } else if (value instanceof RubyRational && precision == NIL) {
      throw ctx.errors.argumentError("can't omit precision for a Rational.");
    } else if (value instanceof RubyComplex) {
      if (!Values.isTruthy(ctx.send(ctx.send(value, "imaginary"), "zero?"))) {
        throw ctx.errors.argumentError("Unable to make a BigDecimal from non-zero imaginary part");
      }
      return from(ctx, ctx.send(value, "real"), precision);
    }
    RubyDecimal number = fromNumber(ctx, value, digits, false);
    if (number != null) {
      return number;
    }
    RubyString text = Convert.tryStr(ctx, value);
    if (text == null) {
      throw ctx.errors.typeError(
          "can't convert " + Values.typeName(ctx, value) + " into BigDecimal");
    }
    return parse(ctx, text, true);
  }

  /** Unless {@code strict}, whatever follows a number is ignored. */
  @Primitive("decimal_parse")
  public static RubyDecimal parse(Context ctx, RubyString source, boolean strict) {
    if (source.toString().indexOf(0) >= 0) {
      throw ctx.errors.argumentError("string contains null byte");
    }
    String text = source.toString().trim();
    if (List.of("NaN", "Infinity", "+Infinity", "-Infinity").contains(text)) {
      return RubyDecimal.special(ctx, Double.parseDouble(text));
    }
    Matcher number = NUMBER.matcher(text);
    if (!(strict ? number.matches() : number.lookingAt())) {
      if (strict) {
        throw ctx.errors.argumentError("invalid value for BigDecimal(): \"" + source + "\"");
      }
      return RubyDecimal.special(ctx, 0);
    }
    String decimals = digitsOf(number, 3);
    BigInteger unscaled = new BigInteger(number.group(1) + digitsOf(number, 2) + decimals);
    BigInteger exponent = new BigInteger(Objects.requireNonNullElse(number.group(4), "0"));
    double sign = number.group(1).equals("-") ? -1 : 1;
    if (unscaled.signum() == 0) {
      return RubyDecimal.special(ctx, 0 * sign);
    }
    return exponent.abs().compareTo(BigInteger.valueOf(RubyDecimal.EXPONENT_LIMIT)) > 0
        ? RubyDecimal.outOfRange(ctx, exponent.signum(), sign)
        : RubyDecimal.of(ctx, new BigDecimal(unscaled, decimals.length() - exponent.intValue()));
  }

  private static String digitsOf(Matcher number, int group) {
    return Objects.requireNonNullElse(number.group(group), "").replace("_", "");
  }
}
