package balas.ruby.stdlib.bigdecimal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** BigDecimal's operators. A count of digits that is zero asks for the usual precision. */
@CoreModule("BigDecimal")
public final class DecimalArithmetic {
  private DecimalArithmetic() {}

  static int precision(Context ctx, Object digits) {
    int count = Convert.toInt(ctx, digits);
    if (count < 0) {
      throw ctx.errors.argumentError("negative precision");
    }
    return count;
  }

  private static Object coerced(Context ctx, RubyDecimal self, String operator, Object other) {
    Object pair = Dispatch.callIfDefined(ctx, other, RubySymbol.of("coerce"), self);
    if (pair == null) {
      throw ctx.errors.typeError(Values.typeName(ctx, other) + " can't be coerced into BigDecimal");
    } else if (pair instanceof RubyArray both && both.size == 2) {
      return ctx.send(both.get(0), operator, both.get(1));
    }
    throw ctx.errors.typeError("coerce must return [x, y]");
  }

  private static Object apply(
      Context ctx, RubyDecimal self, String operator, Object operand, int digits) {
    RubyDecimal other =
        operand instanceof RubyRational && digits > 2 * RubyDecimal.FLOAT_DIGITS
            ? DecimalCreation.from(ctx, operand, (long) Math.max(digits, self.room()))
            : DecimalCreation.operand(ctx, operand, self);
    if (other == null) {
      return coerced(ctx, self, operator, operand);
    }
    return switch (operator) {
      case "+" -> sum(ctx, self, other, digits);
      case "-" -> sum(ctx, self, negate(ctx, other), digits);
      case "*" -> product(ctx, self, other).limited(ctx, digits);
      case "/" -> divide(ctx, self, other, digits);
      case "%" -> modulo(ctx, self, other);
      case "remainder" -> remainder(ctx, self, other);
      case "div" -> floorQuotient(ctx, self, other);
      default -> RubyArray.of(ctx, floorQuotient(ctx, self, other), modulo(ctx, self, other));
    };
  }

  private static RubyDecimal sum(Context ctx, RubyDecimal a, RubyDecimal b, int digits) {
    if (!a.isFinite() || !b.isFinite() || (a.isZero() && b.isZero())) {
      return RubyDecimal.special(ctx, a.standIn + b.standIn);
    } else if (a.isZero() || b.isZero()) {
      return (a.isZero() ? b : a).limited(ctx, digits);
    }
    DecimalModes modes = DecimalModes.of(ctx);
    MathContext wanted = new MathContext(digits == 0 ? modes.limit : digits, modes.rounding);
    if (wanted.getPrecision() == 0) {
      checkAlignment(ctx, a, b);
    }
    return RubyDecimal.of(ctx, a.value.add(b.value, wanted));
  }

  private static void checkAlignment(Context ctx, RubyDecimal a, RubyDecimal b) {
    RubyDecimal.checkExpansion(ctx, (long) a.exponent() - b.exponent());
  }

  private static RubyDecimal product(Context ctx, RubyDecimal a, RubyDecimal b) {
    return a.isOrdinary() && b.isOrdinary()
        ? RubyDecimal.of(ctx, a.value.multiply(b.value))
        : RubyDecimal.special(ctx, a.standIn * b.standIn);
  }

  static RubyDecimal divide(Context ctx, RubyDecimal a, RubyDecimal b, int digits) {
    if (b.isZero()
        && a.isOrdinary()
        && (DecimalModes.of(ctx).exceptions & DecimalModes.RAISE_ZERO_DIVISION) != 0) {
      throw ctx.errors.raise(ErrorClass.FLOAT_DOMAIN_ERROR, "divided by 0");
    } else if (!a.isOrdinary() || !b.isOrdinary()) {
      return RubyDecimal.special(ctx, a.standIn / b.standIn);
    }
    DecimalModes modes = DecimalModes.of(ctx);
    int wanted = digits;
    if (wanted == 0) {
      int longer = Math.max(a.precision(), b.precision());
      wanted = Math.max(longer, RubyDecimal.FLOAT_DIGITS) + RubyDecimal.FLOAT_DIGITS;
      wanted = modes.limit == 0 ? wanted : Math.min(wanted, modes.limit);
    }
    RubyDecimal.checkExpansion(ctx, wanted);
    return RubyDecimal.of(ctx, a.value.divide(b.value, new MathContext(wanted, modes.rounding)));
  }

  private static boolean differInSign(RubyDecimal a, RubyDecimal b) {
    return a.standIn * b.standIn < 0;
  }

  private static Object floorQuotient(Context ctx, RubyDecimal a, RubyDecimal b) {
    if (b.isZero() && !a.isNaN()) {
      throw ctx.errors.zeroDivision();
    } else if (!a.isFinite() || b.isNaN()) {
      return RubyDecimal.special(ctx, a.standIn / b.standIn).requireFinite(ctx);
    } else if (!b.isFinite()) {
      return differInSign(a, b) ? -1L : 0L;
    }
    checkAlignment(ctx, a, b);
    return Values.normalize(a.value.divide(b.value, 0, RoundingMode.FLOOR).toBigInteger());
  }

  private static RubyDecimal modulo(Context ctx, RubyDecimal a, RubyDecimal b) {
    RubyDecimal rest = remainder(ctx, a, b);
    if (!differInSign(rest, b)) {
      return rest;
    }
    return b.isFinite() ? RubyDecimal.of(ctx, rest.value.add(b.value)) : b;
  }

  private static RubyDecimal remainder(Context ctx, RubyDecimal a, RubyDecimal b) {
    if (b.isZero() && !a.isNaN()) {
      throw ctx.errors.zeroDivision();
    } else if (!a.isFinite() || b.isNaN()) {
      return RubyDecimal.special(ctx, Double.NaN);
    } else if (!b.isFinite() || a.isZero()) {
      return a;
    }
    checkAlignment(ctx, a, b);
    BigDecimal whole = a.value.divide(b.value, 0, RoundingMode.DOWN);
    return RubyDecimal.of(ctx, a.value.subtract(whole.multiply(b.value)));
  }

  @Builtin("+")
  public static Object plus(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "+", other, 0);
  }

  @Builtin("-")
  public static Object minus(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "-", other, 0);
  }

  @Builtin("*")
  public static Object times(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "*", other, 0);
  }

  @Builtin("/")
  public static Object over(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "/", other, 0);
  }

  @Builtin({"%", "modulo"})
  public static Object mod(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "%", other, 0);
  }

  @Builtin("remainder")
  public static Object rest(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "remainder", other, 0);
  }

  @Builtin("divmod")
  public static Object divmod(Context ctx, RubyDecimal self, Object other) {
    return apply(ctx, self, "divmod", other, 0);
  }

  @Builtin("add")
  public static Object add(Context ctx, RubyDecimal self, Object other, Object digits) {
    return apply(ctx, self, "+", other, precision(ctx, digits));
  }

  @Builtin("sub")
  public static Object subtract(Context ctx, RubyDecimal self, Object other, Object digits) {
    return apply(ctx, self, "-", other, precision(ctx, digits));
  }

  @Builtin("mult")
  public static Object multiply(Context ctx, RubyDecimal self, Object other, Object digits) {
    return apply(ctx, self, "*", other, precision(ctx, digits));
  }

  @Builtin("quo")
  public static Object quo(Context ctx, RubyDecimal self, Object other, @Nullable Object digits) {
    return apply(ctx, self, "/", other, digits == null ? 0 : precision(ctx, digits));
  }

  @Builtin("div")
  public static Object div(Context ctx, RubyDecimal self, Object other, @Nullable Object digits) {
    return digits == null || digits == NIL
        ? apply(ctx, self, "div", other, 0)
        : quo(ctx, self, other, digits);
  }

  @Builtin("-@")
  public static RubyDecimal negate(Context ctx, RubyDecimal self) {
    return self.isOrdinary()
        ? RubyDecimal.of(ctx, self.value.negate())
        : RubyDecimal.special(ctx, -self.standIn);
  }

  @Builtin("abs")
  public static RubyDecimal abs(Context ctx, RubyDecimal self) {
    return self.isNegative() ? negate(ctx, self) : self;
  }

  @Builtin("_decimal_shift")
  public static RubyDecimal shift(Context ctx, RubyDecimal self, long places) {
    if (!self.isOrdinary()) {
      return self;
    }
    return Math.abs(places) > RubyDecimal.EXPONENT_LIMIT
        ? RubyDecimal.outOfRange(ctx, places, self.standIn)
        : RubyDecimal.of(ctx, self.value.scaleByPowerOfTen((int) places));
  }

  @Builtin("coerce")
  public static RubyArray coerce(Context ctx, RubyDecimal self, Object operand) {
    RubyDecimal other = DecimalCreation.operand(ctx, operand, self);
    if (other == null) {
      throw ctx.errors.typeError(
          Values.typeName(ctx, operand) + " can't be coerced into BigDecimal");
    }
    return RubyArray.of(ctx, other, self);
  }
}
