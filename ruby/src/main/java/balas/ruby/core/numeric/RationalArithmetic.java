package balas.ruby.core.numeric;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;

/** Rational's arithmetic and comparisons. */
@CoreModule("Rational")
public final class RationalArithmetic {
  private RationalArithmetic() {}

  @Builtin("+")
  public static Object add(Context ctx, RubyRational self, Object other) {
    RubyRational exact = RubyRational.ofExact(ctx, other);
    return exact != null ? sum(ctx, self, exact) : inexact(ctx, self, Operators.PLUS, other);
  }

  @Builtin("-")
  public static Object subtract(Context ctx, RubyRational self, Object other) {
    RubyRational exact = RubyRational.ofExact(ctx, other);
    return exact != null
        ? sum(ctx, self, negate(ctx, exact))
        : inexact(ctx, self, Operators.MINUS, other);
  }

  @Builtin("*")
  public static Object multiply(Context ctx, RubyRational self, Object other) {
    RubyRational exact = RubyRational.ofExact(ctx, other);
    return exact != null ? product(ctx, self, exact) : inexact(ctx, self, Operators.TIMES, other);
  }

  @Builtin({"/", "quo"})
  public static Object divide(Context ctx, RubyRational self, Object other) {
    RubyRational exact = RubyRational.ofExact(ctx, other);
    return exact != null
        ? product(ctx, self, reciprocal(ctx, exact))
        : inexact(ctx, self, Operators.DIVIDE, other);
  }

  @Builtin("fdiv")
  public static Object floatDivide(Context ctx, RubyRational self, Object other) {
    return ctx.send(divide(ctx, self, Numbers.isZero(ctx, other) ? 0.0 : other), Names.TO_F);
  }

  @Builtin("**")
  public static Object power(Context ctx, RubyRational self, Object other) {
    Object exponent = RubyRational.simplify(other);
    if (Values.isInteger(exponent)) {
      RubyRational base = Integers.signum(exponent) < 0 ? reciprocal(ctx, self) : self;
      Object count = Integers.abs(exponent);
      return RubyRational.reduced(
          ctx,
          Integers.power(ctx, base.numerator, count),
          Integers.power(ctx, base.denominator, count));
    } else if (exponent instanceof RubyRational fraction) {
      if (self.signum() == 0 || self.numerator.equals(self.denominator)) {
        return fraction.signum() < 0 ? reciprocal(ctx, self) : self;
      }
      return Floats.power(ctx, self.toDouble(), fraction.toDouble());
    } else if (exponent instanceof RubyComplex && Numbers.isZero(ctx, exponent)) {
      return RubyRational.reduced(ctx, 1L, 1L);
    }
    return inexact(ctx, self, Operators.POWER, exponent);
  }

  @Builtin("-@")
  public static RubyRational negate(Context ctx, RubyRational self) {
    return RubyRational.reduced(ctx, Integers.negate(self.numerator), self.denominator);
  }

  @Builtin({"abs", "magnitude"})
  public static RubyRational abs(Context ctx, RubyRational self) {
    return self.signum() < 0 ? negate(ctx, self) : self;
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyRational self, Object other) {
    RubyRational exact = RubyRational.ofExact(ctx, other);
    if (exact != null) {
      return (long)
          Integers.compare(
              Integers.multiply(self.numerator, exact.denominator),
              Integers.multiply(exact.numerator, self.denominator));
    }
    return other instanceof Double number
        ? IntegerComparison.orderOrNil(self.toDouble(), number)
        : Coercion.compare(ctx, self, other);
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyRational self, Object other) {
    return Numbers.isBuiltinReal(other)
        ? Integers.is(compare(ctx, self, other), 0)
        : Values.isEqual(ctx, other, self);
  }

  @Builtin("hash")
  public static long hash(RubyRational self) {
    return self.numerator.hashCode() * 0x9E3779B1L + self.denominator.hashCode();
  }

  @Builtin("positive?")
  public static boolean isPositive(RubyRational self) {
    return self.signum() > 0;
  }

  @Builtin("negative?")
  public static boolean isNegative(RubyRational self) {
    return self.signum() < 0;
  }

  @Builtin("coerce")
  public static RubyArray coerce(Context ctx, RubyRational self, Object other) {
    RubyRational exact = RubyRational.ofExact(ctx, other);
    if (exact != null) {
      return RubyArray.of(ctx, exact, self);
    } else if (other instanceof Double) {
      return RubyArray.of(ctx, other, self.toDouble());
    } else if (other instanceof RubyComplex complex) {
      return Numbers.isExactZero(ctx, complex.imaginary)
          ? coerce(
              ctx,
              self,
              complex.real instanceof Double
                  ? ctx.send(complex.real, Operators.TO_R)
                  : complex.real)
          : RubyArray.of(ctx, other, RubyComplex.of(ctx, self, 0L));
    }
    throw ctx.errors.typeError(ctx.classOf(other) + " can't be coerced into Rational");
  }

  private static Object inexact(Context ctx, RubyRational self, RubySymbol operator, Object other) {
    return other instanceof Double
        ? ctx.send(self.toDouble(), operator, other)
        : Coercion.apply(ctx, self, operator, other);
  }

  // Sums and products cancel before they multiply, which keeps each gcd small.

  static RubyRational sum(Context ctx, RubyRational a, RubyRational b) {
    Object shared = Integers.gcd(a.denominator, b.denominator);
    Object restOfA = Integers.divide(a.denominator, shared);
    Object total =
        Integers.add(
            Integers.multiply(a.numerator, Integers.divide(b.denominator, shared)),
            Integers.multiply(b.numerator, restOfA));
    Object common = Integers.gcd(total, shared);
    return RubyRational.reduced(
        ctx,
        Integers.divide(total, common),
        Integers.multiply(restOfA, Integers.divide(b.denominator, common)));
  }

  private static RubyRational product(Context ctx, RubyRational a, RubyRational b) {
    RubyRational left = RubyRational.of(ctx, a.numerator, b.denominator);
    RubyRational right = RubyRational.of(ctx, b.numerator, a.denominator);
    return RubyRational.reduced(
        ctx,
        Integers.multiply(left.numerator, right.numerator),
        Integers.multiply(left.denominator, right.denominator));
  }

  private static RubyRational reciprocal(Context ctx, RubyRational value) {
    if (value.signum() == 0) {
      throw ctx.errors.zeroDivision();
    }
    return RubyRational.reduced(
        ctx,
        Integers.multiply(value.denominator, (long) value.signum()),
        Integers.abs(value.numerator));
  }
}
