package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;

/** Float's arithmetic, comparisons and predicates. */
@CoreModule("Float")
public final class FloatArithmetic {
  private FloatArithmetic() {}

  @Builtin(value = "+", intrinsic = Intrinsic.ADD)
  public static Object add(Context ctx, double self, Object other) {
    return other instanceof Number number
        ? (Object) (self + Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.PLUS, other);
  }

  @Builtin(value = "-", intrinsic = Intrinsic.SUBTRACT)
  public static Object subtract(Context ctx, double self, Object other) {
    return other instanceof Number number
        ? (Object) (self - Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.MINUS, other);
  }

  @Builtin(value = "*", intrinsic = Intrinsic.MULTIPLY)
  public static Object multiply(Context ctx, double self, Object other) {
    return other instanceof Number number
        ? (Object) (self * Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.TIMES, other);
  }

  @Builtin(value = "/", intrinsic = Intrinsic.DIVIDE)
  public static Object divide(Context ctx, double self, Object other) {
    return other instanceof Number number
        ? (Object) (self / Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.DIVIDE, other);
  }

  @Builtin({"quo", "fdiv"})
  public static Object quotient(Context ctx, Object self, Object other) {
    return ctx.send(self, Operators.DIVIDE, other);
  }

  @Builtin({"%", "modulo"})
  public static Object modulo(Context ctx, double self, Object other) {
    return other instanceof Number number
        ? (Object) Floats.modulo(ctx, self, Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.MODULO, other);
  }

  @Builtin("divmod")
  public static Object divideWithModulo(Context ctx, double self, Object other) {
    return other instanceof Number number
        ? Floats.divideWithModulo(ctx, self, Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.DIVMOD, other);
  }

  @Builtin(value = "**", intrinsic = Intrinsic.POWER)
  public static Object power(Context ctx, double self, Object other) {
    if (Integers.is(other, 2)) {
      return self * self;
    }
    return other instanceof Number number
        ? Floats.power(ctx, self, Floats.of(ctx, number))
        : Coercion.apply(ctx, self, Operators.POWER, other);
  }

  @Builtin(value = "-@", effect = Effect.READS, intrinsic = Intrinsic.NEGATE)
  public static double negate(double self) {
    return -self;
  }

  @Builtin(
      value = {"abs", "magnitude"},
      effect = Effect.READS,
      intrinsic = Intrinsic.ABS)
  public static double abs(double self) {
    return Math.abs(self);
  }

  @Builtin("coerce")
  public static RubyArray coerce(Context ctx, Object self, Object other) {
    return RubyArray.of(ctx, NumberConversions.toFloat(ctx, other), self);
  }

  @Builtin(
      value = {"==", "==="},
      intrinsic = Intrinsic.EQUAL)
  public static boolean isEqual(Context ctx, Number self, Object other) {
    return IntegerComparison.isEqual(ctx, self, other);
  }

  @Builtin(value = "eql?", effect = Effect.READS)
  public static boolean isEql(double self, Object other) {
    return other instanceof Double number && self == number;
  }

  @Builtin("hash")
  public static long hash(Context ctx, Object self) {
    return Values.hash(ctx, self);
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, Number self, Object other) {
    double value = self.doubleValue();
    if (!(other instanceof Number) && Double.isInfinite(value)) {
      Object infinite = Dispatch.callIfDefined(ctx, other, RubySymbol.of("infinite?"));
      if (infinite != null) {
        int theirs = Values.isTruthy(infinite) ? Comparisons.toSign(ctx, infinite, self, other) : 0;
        return (long) Integer.compare(value > 0 ? 1 : -1, theirs);
      }
    }
    return IntegerComparison.compare(ctx, self, other);
  }

  @Builtin(value = "<", intrinsic = Intrinsic.LESS)
  public static Object isLess(Context ctx, Number self, Object other) {
    return IntegerComparison.isLess(ctx, self, other);
  }

  @Builtin(value = "<=", intrinsic = Intrinsic.LESS_EQUAL)
  public static Object isLessOrEqual(Context ctx, Number self, Object other) {
    return IntegerComparison.isLessOrEqual(ctx, self, other);
  }

  @Builtin(value = ">", intrinsic = Intrinsic.GREATER)
  public static Object isGreater(Context ctx, Number self, Object other) {
    return IntegerComparison.isGreater(ctx, self, other);
  }

  @Builtin(value = ">=", intrinsic = Intrinsic.GREATER_EQUAL)
  public static Object isGreaterOrEqual(Context ctx, Number self, Object other) {
    return IntegerComparison.isGreaterOrEqual(ctx, self, other);
  }

  @Builtin(value = "zero?", effect = Effect.READS)
  public static boolean isZero(double self) {
    return self == 0;
  }

  @Builtin(value = "positive?", effect = Effect.READS)
  public static boolean isPositive(double self) {
    return self > 0;
  }

  @Builtin(value = "negative?", effect = Effect.READS)
  public static boolean isNegative(double self) {
    return self < 0;
  }

  @Builtin(value = "nan?", effect = Effect.READS)
  public static boolean isNaN(double self) {
    return Double.isNaN(self);
  }

  @Builtin(value = "finite?", effect = Effect.READS)
  public static boolean isFinite(double self) {
    return Double.isFinite(self);
  }

  @Builtin(value = "infinite?", effect = Effect.READS)
  public static Object infiniteSign(double self) {
    return Double.isInfinite(self) ? (Object) (self > 0 ? 1L : -1L) : NIL;
  }

  @Builtin(value = "next_float", effect = Effect.READS)
  public static double next(double self) {
    return Math.nextUp(self);
  }

  @Builtin(value = "prev_float", effect = Effect.READS)
  public static double previous(double self) {
    return Math.nextDown(self);
  }

  @Builtin({"arg", "angle", "phase"})
  public static Object argument(double self) {
    if (Double.isNaN(self)) {
      return self;
    }
    return Floats.hasSignBit(self) ? (Object) Math.PI : (Object) 0L;
  }
}
