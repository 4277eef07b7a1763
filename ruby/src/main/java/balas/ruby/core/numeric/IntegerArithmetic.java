package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Integer's arithmetic. */
@CoreModule("Integer")
public final class IntegerArithmetic {
  private IntegerArithmetic() {}

  @Builtin(value = "+", intrinsic = Intrinsic.ADD)
  public static Object add(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Floats.of(ctx, self) + number;
    }
    return other instanceof Number
        ? Integers.add(self, other)
        : Coercion.apply(ctx, self, Operators.PLUS, other);
  }

  @Builtin(value = "-", intrinsic = Intrinsic.SUBTRACT)
  public static Object subtract(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Floats.of(ctx, self) - number;
    }
    return other instanceof Number
        ? Integers.subtract(self, other)
        : Coercion.apply(ctx, self, Operators.MINUS, other);
  }

  @Builtin(value = "*", intrinsic = Intrinsic.MULTIPLY)
  public static Object multiply(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Floats.of(ctx, self) * number;
    } else if (other instanceof RubyComplex complex) {
      return ComplexArithmetic.multiply(ctx, complex, self);
    }
    return other instanceof Number
        ? Integers.multiply(self, other)
        : Coercion.apply(ctx, self, Operators.TIMES, other);
  }

  @Builtin(value = "/", intrinsic = Intrinsic.DIVIDE)
  public static Object divide(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Floats.of(ctx, self) / number;
    }
    return other instanceof Number
        ? Integers.divide(self, nonZero(ctx, other))
        : Coercion.apply(ctx, self, Operators.DIVIDE, other);
  }

  @Builtin("div")
  public static Object floorDivide(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Integers.fromDouble(ctx, Math.floor(Floats.of(ctx, self) / nonZero(ctx, number)));
    }
    return other instanceof Number
        ? Integers.divide(self, nonZero(ctx, other))
        : Coercion.apply(ctx, self, Operators.DIV, other);
  }

  @Builtin("ceildiv")
  public static Object ceilingDivide(Context ctx, Number self, Object other) {
    return Numbers.negate(ctx, floorDivide(ctx, self, Numbers.subtract(ctx, 0L, other)));
  }

  @Builtin(
      value = {"%", "modulo"},
      intrinsic = Intrinsic.MODULO)
  public static Object modulo(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Floats.modulo(ctx, Floats.of(ctx, self), number);
    }
    return other instanceof Number
        ? Integers.modulo(self, nonZero(ctx, other))
        : Coercion.apply(ctx, self, Operators.MODULO, other);
  }

  @Builtin("divmod")
  public static Object divideWithModulo(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Floats.divideWithModulo(ctx, Floats.of(ctx, self), number);
    }
    return other instanceof Number
        ? RubyArray.of(ctx, Integers.divideWithModulo(self, nonZero(ctx, other)))
        : Coercion.apply(ctx, self, Operators.DIVMOD, other);
  }

  @Builtin("remainder")
  public static Object remainder(Context ctx, Number self, Object other) {
    if (!Values.isInteger(other)) {
      return self instanceof Long
          ? NumericMethods.remainder(ctx, self, other)
          : Coercion.apply(ctx, self, Operators.REMAINDER, other);
    }
    nonZero(ctx, other);
    return self instanceof Long x && other instanceof Long y
        ? (Object) (x % y)
        : Values.normalize(
            HugeIntegers.STOPPABLE.remainder(Integers.big(self), Integers.big(other)));
  }

  @Builtin("fdiv")
  public static double floatDivide(Context ctx, Number self, Object other) {
    if (other instanceof Double number) {
      return Double.isInfinite(self.doubleValue()) && Double.isFinite(number) && number != 0
          ? RubyRational.of(ctx, number).dividedInto(self)
          : self.doubleValue() / number;
    }
    return other instanceof Number
        ? Integers.ratio(self, other)
        : Numbers.toDouble(ctx, Coercion.apply(ctx, self, Operators.FDIV, other));
  }

  @Builtin(value = "**", intrinsic = Intrinsic.POWER)
  public static Object power(Context ctx, Number self, Object exponent) {
    if (exponent instanceof Double number) {
      return Floats.power(ctx, Floats.of(ctx, self), number);
    } else if (!(exponent instanceof Number)) {
      return Coercion.apply(ctx, self, Operators.POWER, exponent);
    } else if (Integers.signum(exponent) >= 0) {
      return Integers.power(ctx, self, exponent);
    }
    Object inverse = Integers.power(ctx, self, Integers.negate(exponent));
    return Integers.is(Integers.abs(self), 1) ? inverse : RubyRational.of(ctx, 1L, inverse);
  }

  @Builtin("pow")
  public static Object modularPower(
      Context ctx, Number self, Object exponent, @Nullable Object modulus) {
    if (modulus == null) {
      return power(ctx, self, exponent);
    } else if (!Values.isInteger(exponent)) {
      throw ctx.errors.typeError(
          "Integer#pow() 2nd argument not allowed unless a 1st argument is integer");
    } else if (Integers.signum(exponent) < 0) {
      throw ctx.errors.rangeError(
          "Integer#pow() 1st argument cannot be negative when 2nd argument specified");
    } else if (!Values.isInteger(modulus)) {
      throw ctx.errors.typeError(
          "Integer#pow() 2nd argument not allowed unless all arguments are integers");
    }
    BigInteger positive = Integers.big(nonZero(ctx, modulus)).abs();
    return Integers.modulo(
        Values.normalize(
            HugeIntegers.STOPPABLE.modPow(Integers.big(self), Integers.big(exponent), positive)),
        modulus);
  }

  @Builtin(value = "-@", effect = Effect.READS, intrinsic = Intrinsic.NEGATE)
  public static Object negate(Object self) {
    return Integers.negate(self);
  }

  @Builtin(
      value = {"abs", "magnitude"},
      effect = Effect.READS,
      intrinsic = Intrinsic.ABS)
  public static Object abs(Object self) {
    return Integers.abs(self);
  }

  @Builtin(
      value = {"succ", "next"},
      effect = Effect.READS,
      intrinsic = Intrinsic.SUCC)
  public static Object successor(Object self) {
    return Integers.add(self, 1L);
  }

  @Builtin(value = "pred", effect = Effect.READS, intrinsic = Intrinsic.PRED)
  public static Object predecessor(Object self) {
    return Integers.subtract(self, 1L);
  }

  @Builtin(value = "gcd", effect = Effect.READS)
  public static Object gcd(Context ctx, Object self, Object other) {
    return Integers.gcd(self, integer(ctx, other));
  }

  @Builtin(value = "lcm", effect = Effect.READS)
  public static Object lcm(Context ctx, Object self, Object other) {
    return Integers.lcm(self, integer(ctx, other));
  }

  @Builtin("gcdlcm")
  public static RubyArray gcdAndLcm(Context ctx, Object self, Object other) {
    return RubyArray.of(ctx, gcd(ctx, self, other), lcm(ctx, self, other));
  }

  @Builtin(value = "sqrt", kind = Builtin.Kind.SINGLETON)
  public static Object squareRoot(Context ctx, Object self, Object value) {
    Object square = Convert.toInteger(ctx, value);
    if (Integers.signum(square) < 0) {
      throw MathFunctions.domainError(ctx, "\"isqrt\"");
    }
    return square instanceof Long small && small < 1L << 52
        ? (Object) (long) Math.sqrt(small.doubleValue())
        : Values.normalize(HugeIntegers.STOPPABLE.sqrt(Integers.big(square)));
  }

  @Builtin("coerce")
  public static RubyArray coerce(Context ctx, Number self, Object other) {
    return Values.isInteger(other)
        ? RubyArray.of(ctx, other, self)
        : RubyArray.of(ctx, NumberConversions.toFloat(ctx, other), Floats.of(ctx, self));
  }

  private static <T> T nonZero(Context ctx, T divisor) {
    if (Integers.is(divisor, 0) || (divisor instanceof Double number && number == 0)) {
      throw ctx.errors.zeroDivision();
    }
    return divisor;
  }

  private static Object integer(Context ctx, Object value) {
    if (!Values.isInteger(value)) {
      throw ctx.errors.typeError("not an integer");
    }
    return value;
  }
}
