package balas.ruby.core.numeric;

import static balas.ruby.runtime.builtin.Builtin.Kind.MODULE_FUNCTION;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The functions of Math. */
@CoreModule("Math")
public final class MathFunctions {
  static final String DOMAIN_ERROR = "Math::DomainError";

  private static final double LN_2 = 0.6931471805599453;
  private static final double LOG10_2 = 0.3010299956639812;

  /** Beyond this, 1 is nothing beside a number's square. */
  private static final double HUGE = 0x1p28;

  private MathFunctions() {}

  static RaiseException domainError(Context ctx, String function) {
    return ctx.errors.raise(DOMAIN_ERROR, "Numerical argument is out of domain - " + function);
  }

  private static void refuseIf(Context ctx, boolean outside, String function) {
    if (outside) {
      throw domainError(ctx, function);
    }
  }

  @Builtin(value = "sin", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double sin(Object self, double x) {
    return Math.sin(x);
  }

  @Builtin(value = "cos", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double cos(Object self, double x) {
    return Math.cos(x);
  }

  @Builtin(value = "tan", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double tan(Object self, double x) {
    return Math.tan(x);
  }

  @Builtin(value = "atan", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double atan(Object self, double x) {
    return Math.atan(x);
  }

  @Builtin(value = "sinh", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double sinh(Object self, double x) {
    return Math.sinh(x);
  }

  @Builtin(value = "cosh", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double cosh(Object self, double x) {
    return Math.cosh(x);
  }

  @Builtin(value = "tanh", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double tanh(Object self, double x) {
    return StrictMath.tanh(x);
  }

  @Builtin(value = "exp", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double exp(Object self, double x) {
    return Math.exp(x);
  }

  @Builtin(value = "expm1", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double expm1(Object self, double x) {
    return Math.expm1(x);
  }

  @Builtin(value = "cbrt", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double cbrt(Object self, double x) {
    return Math.cbrt(x);
  }

  @Builtin(
      value = "sqrt",
      kind = MODULE_FUNCTION,
      effect = Effect.READS,
      intrinsic = Intrinsic.SQRT)
  public static double sqrt(Context ctx, Object self, double x) {
    refuseIf(ctx, x < 0, "sqrt");
    return x == 0 ? 0 : Math.sqrt(x);
  }

  @Builtin(value = "asin", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double asin(Context ctx, Object self, double x) {
    refuseIf(ctx, Math.abs(x) > 1, "asin");
    return Math.asin(x);
  }

  @Builtin(value = "acos", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double acos(Context ctx, Object self, double x) {
    refuseIf(ctx, Math.abs(x) > 1, "acos");
    return Math.acos(x);
  }

  @Builtin(value = "atan2", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double atan2(Object self, double y, double x) {
    return Math.atan2(y, x);
  }

  @Builtin(value = "hypot", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double hypot(Object self, double x, double y) {
    return Math.hypot(x, y);
  }

  @Builtin(value = "asinh", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double asinh(Object self, double x) {
    double size = Math.abs(x);
    if (!(size < HUGE)) {
      return Math.copySign(Math.log(size) + LN_2, x);
    }
    double root = Math.sqrt(1 + x * x);
    return Math.copySign(
        size > 2 ? Math.log(2 * size + 1 / (root + size)) : Math.log1p(size + x * x / (1 + root)),
        x);
  }

  @Builtin(value = "acosh", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double acosh(Context ctx, Object self, double x) {
    refuseIf(ctx, x < 1, "acosh");
    if (x > 2) {
      return x > HUGE ? Math.log(x) + LN_2 : Math.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
    }
    double excess = x - 1;
    return Math.log1p(excess + Math.sqrt(2 * excess + excess * excess));
  }

  @Builtin(value = "atanh", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double atanh(Context ctx, Object self, double x) {
    double size = Math.abs(x);
    refuseIf(ctx, size > 1, "atanh");
    double twice = 2 * size;
    return Math.copySign(
        Math.log1p(size < 0.5 ? twice + twice * size / (1 - size) : twice / (1 - size)) / 2, x);
  }

  @Builtin(value = "log", kind = MODULE_FUNCTION)
  public static double log(Context ctx, Object self, Object x, @Nullable Object base) {
    double natural = Math.log(scaledDown(ctx, x, "log")) + excessBits(x) * LN_2;
    return base == null ? natural : natural / log(ctx, self, base, null);
  }

  @Builtin(value = "log10", kind = MODULE_FUNCTION)
  public static double log10(Context ctx, Object self, Object x) {
    return StrictMath.log10(scaledDown(ctx, x, "log10")) + excessBits(x) * LOG10_2;
  }

  @Builtin(value = "log2", kind = MODULE_FUNCTION)
  public static double log2(Context ctx, Object self, Object x) {
    double value = scaledDown(ctx, x, "log2");
    if (value == 0 || !Double.isFinite(value)) {
      return Math.log(value);
    }
    return SpecialFunctions.log2(value) + excessBits(x);
  }

  @Builtin(value = "log1p", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double log1p(Context ctx, Object self, double x) {
    refuseIf(ctx, x < -1, "log1p");
    return Math.log1p(x);
  }

  /** How many low bits an Integer must lose to fit a double. */
  private static int excessBits(Object x) {
    return x instanceof BigInteger big && big.bitLength() >= Double.MAX_EXPONENT
        ? big.bitLength() - Double.PRECISION
        : 0;
  }

  private static double scaledDown(Context ctx, Object x, String function) {
    double value =
        x instanceof BigInteger big
            ? big.shiftRight(excessBits(x)).doubleValue()
            : Convert.toDouble(ctx, x);
    refuseIf(ctx, value < 0, function);
    return value;
  }

  @Builtin(value = "frexp", kind = MODULE_FUNCTION)
  public static RubyArray frexp(Context ctx, Object self, double x) {
    int exponent = Double.isFinite(x) ? Floats.binaryExponent(x) : 0;
    return RubyArray.of(ctx, Math.scalb(x, -exponent), (long) exponent);
  }

  @Builtin(value = "ldexp", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double ldexp(Object self, double fraction, int exponent) {
    return Math.scalb(fraction, exponent);
  }

  @Builtin(value = "erf", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double erf(Object self, double x) {
    return Math.copySign(SpecialFunctions.erf(Math.abs(x)), x);
  }

  @Builtin(value = "erfc", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double erfc(Object self, double x) {
    return SpecialFunctions.erfc(x);
  }

  @Builtin(value = "gamma", kind = MODULE_FUNCTION, effect = Effect.READS)
  public static double gamma(Context ctx, Object self, double x) {
    refuseIf(ctx, x < 0 && x == Math.rint(x), "gamma");
    return x == 0 ? 1 / x : SpecialFunctions.gamma(x);
  }

  @Builtin(value = "lgamma", kind = MODULE_FUNCTION)
  public static RubyArray logGamma(Context ctx, Object self, double x) {
    refuseIf(ctx, x == Double.NEGATIVE_INFINITY, "lgamma");
    if (x <= 0 && x == Math.rint(x)) {
      return RubyArray.of(ctx, Double.POSITIVE_INFINITY, x == 0 && 1 / x < 0 ? -1L : 1L);
    }
    return RubyArray.of(ctx, SpecialFunctions.logGamma(x), (long) SpecialFunctions.gammaSign(x));
  }
}
