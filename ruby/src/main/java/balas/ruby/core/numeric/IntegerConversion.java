package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An Integer as text, as digits, rounded, or as another kind of number. */
@CoreModule("Integer")
public final class IntegerConversion {
  private IntegerConversion() {}

  @Builtin({"to_s", "inspect"})
  public static RubyString text(Context ctx, Object self, @Nullable Object base) {
    int radix = base == null ? 10 : Convert.toInt(ctx, base);
    if (radix < 2 || radix > 36) {
      throw ctx.errors.argumentError("invalid radix " + radix);
    }
    return RubyString.ofAscii(
        ctx,
        self instanceof Long small
            ? Long.toString(small, radix)
            : HugeIntegers.STOPPABLE.toString((BigInteger) self, radix));
  }

  @Builtin("digits")
  public static RubyArray digits(Context ctx, Object self, @Nullable Object base) {
    Object radix = base == null ? 10L : Convert.toInteger(ctx, base);
    if (Integers.signum(radix) < 0) {
      throw ctx.errors.argumentError("negative radix");
    } else if (Integers.compare(radix, 2L) < 0) {
      throw ctx.errors.argumentError("invalid radix " + radix);
    } else if (Integers.signum(self) < 0) {
      throw ctx.errors.raise(MathFunctions.DOMAIN_ERROR, "out of domain");
    }
    RubyArray digits = RubyArray.create(ctx);
    addDigits(ctx, digits, self, radix, 1);
    return digits;
  }

  /** Adds at least {@code count} digits. Halving a big number avoids quadratic time. */
  private static void addDigits(
      Context ctx, RubyArray digits, Object value, Object radix, long count) {
    long half = IntegerBits.bitLength(value) / IntegerBits.bitLength(radix) / 2;
    if (value instanceof BigInteger && half > 1) {
      ctx.checkStop();
      Object[] parts = Integers.divideWithModulo(value, Integers.power(ctx, radix, half));
      addDigits(ctx, digits, parts[1], radix, half);
      addDigits(ctx, digits, parts[0], radix, count - half);
      return;
    }
    Object rest = value;
    for (long added = 0; added < count || !Integers.is(rest, 0); added++) {
      digits.add(Integers.modulo(rest, radix));
      rest = Integers.divide(rest, radix);
    }
  }

  @Builtin(
      value = {"to_i", "to_int"},
      effect = Effect.READS,
      intrinsic = Intrinsic.TO_I)
  public static Object toInteger(Object self) {
    return self;
  }

  @Builtin(value = "ord", effect = Effect.READS)
  public static Object ordinal(Object self) {
    return self;
  }

  @Builtin(value = "to_f", effect = Effect.READS, intrinsic = Intrinsic.TO_F)
  public static double toFloat(Number self) {
    return self.doubleValue();
  }

  @Builtin("to_r")
  public static RubyRational toRational(Context ctx, Object self) {
    return RubyRational.of(ctx, self, 1L);
  }

  @Builtin("rationalize")
  public static RubyRational rationalize(Context ctx, Object self, @Nullable Object tolerance) {
    return toRational(ctx, self);
  }

  @Builtin("numerator")
  public static Object numerator(Object self) {
    return self;
  }

  @Builtin("denominator")
  public static long denominator(Object self) {
    return 1;
  }

  @Builtin("floor")
  public static Object floor(Context ctx, Object self, @Nullable Object digits) {
    return Rounding.ofInteger(ctx, self, Rounding.digits(ctx, digits), RoundingMode.FLOOR);
  }

  @Builtin("ceil")
  public static Object ceiling(Context ctx, Object self, @Nullable Object digits) {
    return Rounding.ofInteger(ctx, self, Rounding.digits(ctx, digits), RoundingMode.CEILING);
  }

  @Builtin("truncate")
  public static Object truncate(Context ctx, Object self, @Nullable Object digits) {
    return Rounding.ofInteger(ctx, self, Rounding.digits(ctx, digits), RoundingMode.DOWN);
  }

  @Builtin("round")
  public static Object round(Context ctx, Object self, @Nullable Object digits, Keywords options) {
    return Rounding.ofInteger(ctx, self, Rounding.digits(ctx, digits), Rounding.mode(ctx, options));
  }

  @Builtin(value = "try_convert", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object tryConvert(Context ctx, Object self, Object value) {
    Object result =
        Values.isInteger(value) ? value : Dispatch.callIfDefined(ctx, value, Names.TO_INT);
    if (result != null && result != NIL && !Values.isInteger(result)) {
      throw Convert.badConversion(ctx, value, "Integer", Names.TO_INT, result);
    }
    return result;
  }
}
