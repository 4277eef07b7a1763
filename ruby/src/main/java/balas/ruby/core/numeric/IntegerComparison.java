package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;

/** Integer's comparisons and predicates. */
@CoreModule("Integer")
public final class IntegerComparison {
  private IntegerComparison() {}

  /** The sign of {@code a - b}, exactly, or NaN if the two have no order. */
  static double order(Number a, Number b) {
    if (a instanceof Double x) {
      return b instanceof Double y ? (x.doubleValue() == y ? 0 : Math.signum(x - y)) : -order(b, a);
    } else if (b instanceof Double y) {
      return y.isNaN() ? Double.NaN : Integers.compareToDouble(a, y);
    }
    return Integers.compare(a, b);
  }

  static Object orderOrNil(Number a, Number b) {
    double order = order(a, b);
    return Double.isNaN(order) ? NIL : (Object) (long) order;
  }

  @Builtin(
      value = {"==", "==="},
      intrinsic = Intrinsic.EQUAL)
  public static boolean isEqual(Context ctx, Number self, Object other) {
    return other instanceof Number number
        ? order(self, number) == 0
        : Values.isTruthy(ctx.send(other, Names.EQUAL, self));
  }

  @Builtin(value = "<=>", intrinsic = Intrinsic.ORDER)
  public static Object compare(Context ctx, Number self, Object other) {
    return other instanceof Number number
        ? orderOrNil(self, number)
        : Coercion.compare(ctx, self, other);
  }

  @Builtin(value = "<", intrinsic = Intrinsic.LESS)
  public static Object isLess(Context ctx, Number self, Object other) {
    return other instanceof Number number
        ? (Object) (order(self, number) < 0)
        : Coercion.relate(ctx, self, Operators.LESS, other);
  }

  @Builtin(value = "<=", intrinsic = Intrinsic.LESS_EQUAL)
  public static Object isLessOrEqual(Context ctx, Number self, Object other) {
    return other instanceof Number number
        ? (Object) (order(self, number) <= 0)
        : Coercion.relate(ctx, self, Operators.LESS_OR_EQUAL, other);
  }

  @Builtin(value = ">", intrinsic = Intrinsic.GREATER)
  public static Object isGreater(Context ctx, Number self, Object other) {
    return other instanceof Number number
        ? (Object) (order(self, number) > 0)
        : Coercion.relate(ctx, self, Operators.GREATER, other);
  }

  @Builtin(value = ">=", intrinsic = Intrinsic.GREATER_EQUAL)
  public static Object isGreaterOrEqual(Context ctx, Number self, Object other) {
    return other instanceof Number number
        ? (Object) (order(self, number) >= 0)
        : Coercion.relate(ctx, self, Operators.GREATER_OR_EQUAL, other);
  }

  @Builtin(value = "zero?", effect = Effect.READS, intrinsic = Intrinsic.IS_ZERO)
  public static boolean isZero(Object self) {
    return Integers.is(self, 0);
  }

  @Builtin(value = "odd?", effect = Effect.READS, intrinsic = Intrinsic.IS_ODD)
  public static boolean isOdd(Object self) {
    return Integers.isOdd(self);
  }

  @Builtin(value = "even?", effect = Effect.READS, intrinsic = Intrinsic.IS_EVEN)
  public static boolean isEven(Object self) {
    return !Integers.isOdd(self);
  }

  @Builtin(value = "integer?", effect = Effect.READS)
  public static boolean isInteger(Object self) {
    return true;
  }
}
