package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;

/** Arithmetic and tests on any Numeric, calling its methods where it is not a builtin one. */
public final class Numbers {
  private Numbers() {}

  public static boolean isNumeric(Context ctx, Object value) {
    return value instanceof Number || ctx.isA(value, ctx.classes.numeric);
  }

  /** Whether the value is an Integer, a Float or a Rational. */
  static boolean isBuiltinReal(Object value) {
    return value instanceof Number || value instanceof RubyRational;
  }

  /** Whether the value is a Numeric that calls itself real. */
  static boolean isReal(Context ctx, Object value) {
    return isBuiltinReal(value)
        || (isNumeric(ctx, value) && Values.isTruthy(ctx.send(value, "real?")));
  }

  public static Object add(Context ctx, Object a, Object b) {
    if (Integers.is(a, 0) && b instanceof Double) {
      return b;
    } else if (a instanceof Double && Integers.is(b, 0)) {
      return a;
    }
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x + y)
        : ctx.send(a, Operators.PLUS, b);
  }

  public static Object subtract(Context ctx, Object a, Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x - y)
        : ctx.send(a, Operators.MINUS, b);
  }

  public static Object multiply(Context ctx, Object a, Object b) {
    return a instanceof Double x && b instanceof Double y
        ? (Object) (x * y)
        : ctx.send(a, Operators.TIMES, b);
  }

  static Object negate(Context ctx, Object value) {
    return ctx.send(value, Operators.NEGATE);
  }

  static boolean isZero(Context ctx, Object value) {
    return value instanceof Number number
        ? number.doubleValue() == 0
        : Values.isTruthy(ctx.send(value, Names.EQUAL, 0L));
  }

  /** Zero, and not a Float. */
  static boolean isExactZero(Context ctx, Object value) {
    return !(value instanceof Double) && isZero(ctx, value);
  }

  static boolean isNegative(Context ctx, Object value) {
    return value instanceof Number number
        ? number.doubleValue() < 0
        : compareWithZero(ctx, value, Operators.LESS);
  }

  public static boolean isPositive(Context ctx, Object value) {
    return value instanceof Number number
        ? number.doubleValue() > 0
        : compareWithZero(ctx, value, Operators.GREATER);
  }

  private static boolean compareWithZero(Context ctx, Object value, RubySymbol operator) {
    Object result = Dispatch.callIfDefined(ctx, value, operator, 0L);
    if (result == null) {
      throw Comparisons.failure(ctx, value, 0L);
    }
    return Values.isTruthy(result);
  }

  /** Converts by {@code to_f}, which unlike {@code Float()} reads no strings. */
  public static double toDouble(Context ctx, Object value) {
    if (value instanceof Number number) {
      return Floats.of(ctx, number);
    } else if (value == NIL || value instanceof Boolean || value instanceof RubyString) {
      throw ctx.errors.typeError(
          "no implicit conversion to float from "
              + (value instanceof RubyString ? "string" : value));
    }
    return NumberConversions.convert(ctx, value, Double.class, "Float", Names.TO_F);
  }
}
