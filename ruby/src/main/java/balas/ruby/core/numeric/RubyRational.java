package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Rational: two Integers in lowest terms, with the sign in the numerator. */
public final class RubyRational extends RubyBasicObject {
  public final Object numerator;
  public final Object denominator;

  private RubyRational(Shape shape, Object numerator, Object denominator) {
    super(shape);
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /** The quotient of two Integers. Raises ZeroDivisionError. */
  @Primitive("rational_literal")
  public static RubyRational of(Context ctx, Object numerator, Object denominator) {
    if (Integers.is(denominator, 0)) {
      throw ctx.errors.zeroDivision();
    }
    Object common = Integers.gcd(numerator, denominator);
    if (Integers.signum(denominator) < 0) {
      common = Integers.negate(common);
    }
    return reduced(ctx, Integers.divide(numerator, common), Integers.divide(denominator, common));
  }

  /** The exact value. Raises FloatDomainError for NaN and the infinities. */
  static RubyRational of(Context ctx, double value) {
    Floats.checkFinite(ctx, value);
    long scale = 53L - Floats.binaryExponent(value);
    return scale <= 0
        ? reduced(ctx, Integers.fromDouble(ctx, value), 1L)
        : of(ctx, (long) Math.scalb(value, (int) scale), Integers.power(ctx, 2L, scale));
  }

  /** From parts that are in lowest terms already. */
  static RubyRational reduced(Context ctx, Object numerator, Object denominator) {
    RubyClass type = ctx.core(CoreClass.RATIONAL);
    return new RubyRational(type.bareShape.frozen(), numerator, denominator);
  }

  /** An Integer or a Rational as a Rational; null for anything else. */
  static @Nullable RubyRational ofExact(Context ctx, Object value) {
    if (value instanceof RubyRational rational) {
      return rational;
    }
    return Values.isInteger(value) ? reduced(ctx, value, 1L) : null;
  }

  /** The Integer that a whole Rational equals; any other value as it is. */
  static Object simplify(Object value) {
    return value instanceof RubyRational rational && Integers.is(rational.denominator, 1)
        ? rational.numerator
        : value;
  }

  public double toDouble() {
    return Integers.ratio(numerator, denominator);
  }

  double dividedInto(Object integer) {
    return Integers.ratio(Integers.multiply(integer, denominator), numerator);
  }

  int signum() {
    return Integers.signum(numerator);
  }

  @Override
  public String toString() {
    return numerator + "/" + denominator;
  }
}
