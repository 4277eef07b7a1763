package balas.ruby.stdlib.bigdecimal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Orders BigDecimals, and tells their kinds apart. */
@CoreModule("BigDecimal")
public final class DecimalComparison {
  private DecimalComparison() {}

  /** The sign of the difference, which is NaN if either is; null if the operand is foreign. */
  private static @Nullable Double order(Context ctx, RubyDecimal self, Object operand) {
    if (operand instanceof RubyRational ratio && self.isFinite()) {
      BigDecimal scaled = self.value.multiply(new BigDecimal(Integers.big(ratio.denominator)));
      return (double) scaled.compareTo(new BigDecimal(Integers.big(ratio.numerator)));
    }
    RubyDecimal other = DecimalCreation.operand(ctx, operand, self);
    if (other == null) {
      return null;
    } else if (self.isFinite() && other.isFinite()) {
      return (double) self.value.compareTo(other.value);
    }
    return self.standIn == other.standIn ? 0 : Math.signum(self.standIn - other.standIn);
  }

  private static Object coerced(Context ctx, RubyDecimal self, String operator, Object other) {
    return Dispatch.callIfDefined(ctx, other, RubySymbol.of("coerce"), self)
            instanceof RubyArray pair
        ? ctx.send(pair.at(0), operator, pair.at(1))
        : NIL;
  }

  private static Object relate(Context ctx, RubyDecimal self, String operator, Object other) {
    Double order = order(ctx, self, other);
    if (order != null) {
      return order == 0 ? operator.endsWith("=") : operator.startsWith("<") ? order < 0 : order > 0;
    }
    Object result = coerced(ctx, self, operator, other);
    if (result == NIL) {
      throw ctx.errors.argumentError(
          "comparison of BigDecimal with " + Values.typeName(ctx, other) + " failed");
    }
    return result;
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyDecimal self, Object other) {
    Double order = order(ctx, self, other);
    if (order == null) {
      return coerced(ctx, self, "<=>", other);
    }
    return order.isNaN() ? NIL : (Object) order.longValue();
  }

  @Builtin({"==", "===", "eql?"})
  public static boolean isEqual(Context ctx, RubyDecimal self, Object other) {
    Double order = order(ctx, self, other);
    return order == null ? Values.isTruthy(coerced(ctx, self, "==", other)) : order == 0;
  }

  @Builtin("<")
  public static Object less(Context ctx, RubyDecimal self, Object other) {
    return relate(ctx, self, "<", other);
  }

  @Builtin("<=")
  public static Object atMost(Context ctx, RubyDecimal self, Object other) {
    return relate(ctx, self, "<=", other);
  }

  @Builtin(">")
  public static Object greater(Context ctx, RubyDecimal self, Object other) {
    return relate(ctx, self, ">", other);
  }

  @Builtin(">=")
  public static Object atLeast(Context ctx, RubyDecimal self, Object other) {
    return relate(ctx, self, ">=", other);
  }

  @Builtin("hash")
  public static long hash(RubyDecimal self) {
    return 31L * (31L * self.digits().hashCode() + self.exponent()) + sign(self);
  }

  @Builtin("sign")
  public static int sign(RubyDecimal self) {
    int kind = self.isNaN() ? 0 : self.isZero() ? 1 : self.isFinite() ? 2 : 3;
    return self.isNegative() ? -kind : kind;
  }

  @Builtin("zero?")
  public static boolean isZero(RubyDecimal self) {
    return self.isZero();
  }

  @Builtin("nan?")
  public static boolean isNaN(RubyDecimal self) {
    return self.isNaN();
  }

  @Builtin("finite?")
  public static boolean isFinite(RubyDecimal self) {
    return self.isFinite();
  }

  @Builtin("infinite?")
  public static Object isInfinite(RubyDecimal self) {
    return Double.isInfinite(self.standIn) ? (Object) (self.isNegative() ? -1L : 1L) : NIL;
  }
}
