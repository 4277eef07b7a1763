package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigInteger;

/** Ruby's meaning of the operations on doubles where Java's differs. */
public final class Floats {
  private Floats() {}

  /** An Integer or a Float as a double. */
  static double of(Context ctx, Number number) {
    double value = number.doubleValue();
    if (number instanceof BigInteger && Double.isInfinite(value)) {
      Warnings.verbose(ctx, "out of Float range");
    }
    return value;
  }

  /** Has the sign of the divisor. Raises ZeroDivisionError if that is zero. */
  public static double modulo(Context ctx, double dividend, double divisor) {
    if (divisor == 0) {
      throw ctx.errors.zeroDivision();
    }
    double rest = dividend % divisor;
    return divisor * rest < 0 ? rest + divisor : rest;
  }

  static RubyArray divideWithModulo(Context ctx, double dividend, double divisor) {
    double modulo = modulo(ctx, dividend, divisor);
    double rest = dividend % divisor;
    double quotient =
        Double.isInfinite(dividend) ? dividend / divisor : Math.rint((dividend - rest) / divisor);
    return RubyArray.of(
        ctx, Integers.fromDouble(ctx, divisor * rest < 0 ? quotient - 1 : quotient), modulo);
  }

  /** A Float, or a Complex for a root of a negative number. */
  static Object power(Context ctx, double base, double exponent) {
    if (base < 0 && exponent != Math.rint(exponent)) {
      return ComplexPower.fromHalfTurns(ctx, realPower(-base, exponent), exponent);
    }
    return realPower(base, exponent);
  }

  private static double realPower(double base, double exponent) {
    return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
  }

  static boolean hasSignBit(double number) {
    return Double.doubleToLongBits(number) < 0;
  }

  /** The e for which the magnitude of a finite number is in [2^(e-1), 2^e), or 0 for zero. */
  static int binaryExponent(double number) {
    if (number == 0) {
      return 0;
    }
    return Math.abs(number) < Double.MIN_NORMAL
        ? Math.getExponent(number * 0x1p64) - 63
        : Math.getExponent(number) + 1;
  }

  static void checkFinite(Context ctx, double number) {
    if (!Double.isFinite(number)) {
      throw ctx.errors.raise(ErrorClass.FLOAT_DOMAIN_ERROR, FloatFormat.toString(number));
    }
  }
}
