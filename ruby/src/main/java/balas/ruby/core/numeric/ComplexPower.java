package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/** Complex numbers in polar form, and the powers that rest on it. */
@CoreModule("Complex")
public final class ComplexPower {
  private ComplexPower() {}

  @Builtin(value = "polar", kind = Builtin.Kind.SINGLETON)
  public static RubyComplex createPolar(
      Context ctx, RubyClass self, Object radius, @Nullable Object angle) {
    return fromPolar(
        ctx,
        self,
        ComplexConversion.checkReal(ctx, radius),
        angle == null ? 0L : ComplexConversion.checkReal(ctx, angle));
  }

  @Builtin("polar")
  public static RubyArray polar(Context ctx, RubyComplex self) {
    return RubyArray.of(
        ctx, ComplexArithmetic.abs(ctx, self), ComplexArithmetic.argument(ctx, self));
  }

  static RubyComplex fromPolar(Context ctx, RubyClass type, Object radius, Object angle) {
    if (Numbers.isZero(ctx, radius) || Numbers.isZero(ctx, angle)) {
      return RubyComplex.ofClass(type, radius, 0.0);
    }
    double radians = Numbers.toDouble(ctx, angle);
    if (radians == Math.PI) {
      return RubyComplex.ofClass(type, Numbers.negate(ctx, radius), 0.0);
    } else if (radians == Math.PI / 2) {
      return RubyComplex.ofClass(type, 0.0, radius);
    }
    return RubyComplex.ofClass(
        type,
        Numbers.multiply(ctx, radius, Math.cos(radians)),
        Numbers.multiply(ctx, radius, Math.sin(radians)));
  }

  /** From an angle in multiples of pi, so that right angles come out exact. */
  static RubyComplex fromHalfTurns(Context ctx, double radius, double halfTurns) {
    double angle = Math.IEEEremainder(halfTurns, 2);
    return Math.abs(angle) == 0.5
        ? RubyComplex.of(ctx, 0.0, Math.copySign(radius, angle))
        : RubyComplex.of(
            ctx, radius * Math.cos(halfTurns * Math.PI), radius * Math.sin(halfTurns * Math.PI));
  }

  @Builtin("**")
  public static Object power(Context ctx, RubyComplex self, Object other) {
    if (Numbers.isNumeric(ctx, other) && Numbers.isExactZero(ctx, other)) {
      return self.with(1L, 0L);
    }
    Object exponent = RubyComplex.simplify(ctx, RubyRational.simplify(other));
    if (Integers.is(exponent, 1)) {
      return self.with(self.real, self.imaginary);
    } else if (Numbers.isZero(ctx, self) && !Values.isInteger(exponent)) {
      return self.with(0.0, 0.0);
    } else if (Values.isInteger(exponent)) {
      RubyComplex aligned = powerAlongAxis(ctx, self, exponent);
      if (aligned != null) {
        return aligned;
      } else if (exponent instanceof Long count && count == count.intValue()) {
        return count > 0
            ? bySquaring(ctx, self, count)
            : power(ctx, (RubyComplex) ctx.send(self.with(1L, 0L), Operators.QUO, self), -count);
      }
      Warnings.warn(ctx, "in a**b, b may be too big");
    }
    double radius = ComplexArithmetic.radius(ctx, self);
    double angle = ComplexArithmetic.argument(ctx, self);
    if (exponent instanceof RubyComplex complex) {
      double real = Numbers.toDouble(ctx, complex.real);
      double imaginary = Numbers.toDouble(ctx, complex.imaginary);
      return fromPolar(
          ctx,
          self.realClass(),
          Math.exp(real * Math.log(radius) - imaginary * angle),
          angle * real + imaginary * Math.log(radius));
    }
    return Numbers.isReal(ctx, exponent)
        ? fromPolar(
            ctx,
            self.realClass(),
            ctx.send(radius, Operators.POWER, exponent),
            Numbers.multiply(ctx, angle, exponent))
        : Coercion.apply(ctx, self, Operators.POWER, exponent);
  }

  private static RubyComplex bySquaring(Context ctx, RubyComplex base, long exponent) {
    RubyComplex result = base;
    RubyComplex square = base;
    for (long rest = exponent - 1; rest != 0; rest >>= 1) {
      if ((rest & 1) != 0) {
        result = ComplexArithmetic.product(ctx, result, square);
      }
      square = rest > 1 ? ComplexArithmetic.product(ctx, square, square) : square;
    }
    return result;
  }

  /** The power of a number on an axis or a diagonal, which stays on one; null for any other. */
  private static @Nullable RubyComplex powerAlongAxis(
      Context ctx, RubyComplex base, Object exponent) {
    boolean upright = Numbers.isZero(ctx, base.real);
    Object size = upright ? base.imaginary : base.real;
    int eighths;
    if (upright || Numbers.isZero(ctx, base.imaginary)) {
      eighths = upright ? 2 : 0;
    } else if (Values.isEqual(ctx, base.real, base.imaginary)) {
      eighths = 1;
    } else if (Values.isEqual(ctx, base.real, Numbers.negate(ctx, base.imaginary))) {
      eighths = 7;
    } else {
      return null;
    }
    if (Numbers.isNegative(ctx, size)) {
      size = Numbers.negate(ctx, size);
      eighths += 4;
    }
    Object scaled;
    if (eighths % 2 == 0) {
      scaled = ctx.send(size, Operators.POWER, exponent);
    } else {
      Object squared = Numbers.multiply(ctx, Numbers.multiply(ctx, 2L, size), size);
      scaled = ctx.send(squared, Operators.POWER, Integers.divide(exponent, 2L));
      scaled = Integers.isOdd(exponent) ? Numbers.multiply(ctx, scaled, size) : scaled;
    }
    int direction = eighths * ((Number) exponent).intValue();
    return base.with(
        cosineSigned(ctx, scaled, direction), cosineSigned(ctx, scaled, direction - 2));
  }

  /** {@code size} with the sign of the cosine of so many eighths of a turn. */
  private static Object cosineSigned(Context ctx, Object size, int eighths) {
    return switch (eighths & 7) {
      case 2, 6 -> size instanceof Double ? (Object) 0.0 : (Object) 0L;
      case 3, 4, 5 -> Numbers.negate(ctx, size);
      default -> size;
    };
  }
}
