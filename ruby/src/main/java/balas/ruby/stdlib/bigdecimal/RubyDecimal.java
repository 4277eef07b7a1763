package balas.ruby.stdlib.bigdecimal;

import balas.ruby.core.numeric.HugeIntegers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyBasicObject;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * An instance of BigDecimal. The JDK's has no NaN, infinities or negative zero, so each value also
 * has a stand-in Float, whose arithmetic settles those cases.
 */
public final class RubyDecimal extends RubyBasicObject {
  /** The digits that a Float holds. */
  static final int FLOAT_DIGITS = 16;

  /** Exponents beyond this overflow or underflow, well before the JDK's scale would. */
  static final int EXPONENT_LIMIT = 1_000_000_000;

  /** The most zeros that are spelled out. Several times this still fit a BigInteger. */
  private static final int LONGEST_EXPANSION = 100_000_000;

  /** Zero unless {@link #isOrdinary}. */
  final BigDecimal value;

  /** NaN, an infinity or a zero stands for itself, and 1 or -1 for any other value. */
  final double standIn;

  private RubyDecimal(Context ctx, BigDecimal value, double standIn) {
    super(DecimalModes.Shared.of(ctx).shape);
    this.value = value;
    this.standIn = standIn;
  }

  /** The library must have been required. */
  public static RubyDecimal of(Context ctx, BigDecimal value) {
    return of(ctx, value, 1);
  }

  /** A zero takes the sign of {@code sign}. */
  static RubyDecimal of(Context ctx, BigDecimal value, double sign) {
    if (value.signum() == 0) {
      return special(ctx, Math.copySign(0, sign));
    }
    long exponent = (long) value.precision() - value.scale();
    return Math.abs(exponent) > EXPONENT_LIMIT
        ? outOfRange(ctx, exponent, value.signum())
        : new RubyDecimal(ctx, value, value.signum());
  }

  static RubyDecimal outOfRange(Context ctx, long exponent, double sign) {
    if (exponent < 0 && (DecimalModes.of(ctx).exceptions & DecimalModes.RAISE_UNDERFLOW) != 0) {
      throw ctx.errors.raise(ErrorClass.FLOAT_DOMAIN_ERROR, "exponent underflow");
    }
    return special(ctx, Math.copySign(exponent < 0 ? 0 : Double.POSITIVE_INFINITY, sign));
  }

  /** NaN, an infinity or a zero, unless the modes make it an error. */
  static RubyDecimal special(Context ctx, double standIn) {
    RubyDecimal result = new RubyDecimal(ctx, BigDecimal.ZERO, standIn);
    int flag = Double.isNaN(standIn) ? DecimalModes.RAISE_NAN : DecimalModes.RAISE_INFINITY;
    if (!result.isFinite() && (DecimalModes.of(ctx).exceptions & flag) != 0) {
      result.requireFinite(ctx);
    }
    return result;
  }

  /** Raises rather than shift by so many places that the digits could not be held. */
  static void checkExpansion(Context ctx, long places) {
    if (Math.abs(places) > LONGEST_EXPANSION) {
      throw ctx.errors.raise(ErrorClass.NO_MEMORY_ERROR, "failed to allocate memory");
    }
  }

  boolean isOrdinary() {
    return value.signum() != 0;
  }

  boolean isFinite() {
    return Double.isFinite(standIn);
  }

  boolean isNaN() {
    return Double.isNaN(standIn);
  }

  boolean isZero() {
    return standIn == 0;
  }

  boolean isNegative() {
    return !isNaN() && Math.copySign(1, standIn) < 0;
  }

  /** The JDK's value. Raises for NaN and the infinities. */
  public BigDecimal requireFinite(Context ctx) {
    if (!isFinite()) {
      throw ctx.errors.raise(
          ErrorClass.FLOAT_DOMAIN_ERROR,
          "Computation results in '" + standIn + "'" + (isNaN() ? " (Not a Number)" : ""));
    }
    return value;
  }

  /** The significant digits, which follow the point in the form 0.123e4. */
  String digits() {
    String digits = HugeIntegers.STOPPABLE.toString(value.unscaledValue().abs(), 10);
    int end = digits.length();
    while (end > 0 && digits.charAt(end - 1) == '0') {
      end--;
    }
    return digits.substring(0, end);
  }

  int exponent() {
    return isOrdinary() ? value.precision() - value.scale() : 0;
  }

  int scale() {
    return Math.max(0, digits().length() - exponent());
  }

  /** The digits needed to write it without an exponent. */
  int precision() {
    return scale() + Math.max(exponent(), 0);
  }

  /** The digits that CRuby stores: words of nine, aligned at the point. */
  int room() {
    int words = Math.ceilDiv(exponent(), 9) - Math.floorDiv(exponent() - digits().length(), 9);
    return 9 * Math.max(words, 1);
  }

  /** Rounds to that many significant digits; zero stands for the fiber's limit. */
  RubyDecimal limited(Context ctx, int digits) {
    DecimalModes modes = DecimalModes.of(ctx);
    int wanted = digits == 0 ? modes.limit : digits;
    return wanted == 0 || value.precision() <= wanted
        ? this
        : of(ctx, value.round(new MathContext(wanted, modes.rounding)));
  }
}
