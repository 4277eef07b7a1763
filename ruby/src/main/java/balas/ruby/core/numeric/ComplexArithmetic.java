package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;

/** Complex's arithmetic and comparisons. */
@CoreModule("Complex")
public final class ComplexArithmetic {
  private ComplexArithmetic() {}

  @Builtin("+")
  public static Object add(Context ctx, RubyComplex self, Object other) {
    if (other instanceof RubyComplex that) {
      return self.with(
          Numbers.add(ctx, self.real, that.real), Numbers.add(ctx, self.imaginary, that.imaginary));
    }
    return Numbers.isReal(ctx, other)
        ? self.with(Numbers.add(ctx, self.real, other), self.imaginary)
        : Coercion.apply(ctx, self, Operators.PLUS, other);
  }

  @Builtin("-")
  public static Object subtract(Context ctx, RubyComplex self, Object other) {
    if (other instanceof RubyComplex that) {
      return self.with(
          Numbers.subtract(ctx, self.real, that.real),
          Numbers.subtract(ctx, self.imaginary, that.imaginary));
    }
    return Numbers.isReal(ctx, other)
        ? self.with(Numbers.subtract(ctx, self.real, other), self.imaginary)
        : Coercion.apply(ctx, self, Operators.MINUS, other);
  }

  @Builtin("*")
  public static Object multiply(Context ctx, RubyComplex self, Object other) {
    if (other instanceof RubyComplex that) {
      return product(ctx, self, that);
    }
    return Numbers.isReal(ctx, other)
        ? self.with(
            Numbers.multiply(ctx, self.real, other), Numbers.multiply(ctx, self.imaginary, other))
        : Coercion.apply(ctx, self, Operators.TIMES, other);
  }

  static RubyComplex product(Context ctx, RubyComplex a, RubyComplex b) {
    return a.with(
        Numbers.subtract(ctx, term(ctx, a.real, b.real), term(ctx, a.imaginary, b.imaginary)),
        Numbers.add(ctx, term(ctx, a.real, b.imaginary), term(ctx, a.imaginary, b.real)));
  }

  /** A product in which zero times infinity is zero. */
  private static Object term(Context ctx, Object a, Object b) {
    return Numbers.multiply(ctx, finiteAgainstZero(ctx, a, b), finiteAgainstZero(ctx, b, a));
  }

  private static Object finiteAgainstZero(Context ctx, Object factor, Object other) {
    return factor instanceof Double number && number.isInfinite() && Numbers.isZero(ctx, other)
        ? (Object) Math.signum(number)
        : factor;
  }

  @Builtin({"/", "quo"})
  public static Object divide(Context ctx, RubyComplex self, Object other) {
    return quotient(ctx, self, Operators.QUO, other);
  }

  @Builtin("fdiv")
  public static Object floatDivide(Context ctx, RubyComplex self, Object other) {
    return quotient(ctx, self, Operators.FDIV, other);
  }

  private static Object quotient(Context ctx, RubyComplex self, RubySymbol division, Object other) {
    Object real = self.real;
    Object imaginary = self.imaginary;
    Object divisor = other;
    if (other instanceof RubyComplex that) {
      // Scaling by the ratio of the smaller part to the larger avoids overflow.
      Object order =
          ctx.send(ctx.send(that.real, "abs"), Operators.GREATER, ctx.send(that.imaginary, "abs"));
      boolean wide = Values.isTruthy(order);
      Object larger = wide ? that.real : that.imaginary;
      Object ratio = ctx.send(wide ? that.imaginary : that.real, division, larger);
      divisor =
          Numbers.multiply(ctx, larger, Numbers.add(ctx, 1L, Numbers.multiply(ctx, ratio, ratio)));
      Object scaledReal = Numbers.multiply(ctx, self.real, ratio);
      Object scaledImaginary = Numbers.multiply(ctx, self.imaginary, ratio);
      real =
          wide
              ? Numbers.add(ctx, self.real, scaledImaginary)
              : Numbers.add(ctx, scaledReal, self.imaginary);
      imaginary =
          wide
              ? Numbers.subtract(ctx, self.imaginary, scaledReal)
              : Numbers.subtract(ctx, scaledImaginary, self.real);
    } else if (!Numbers.isReal(ctx, other)) {
      return Coercion.apply(ctx, self, division, other);
    }
    return self.with(
        RubyRational.simplify(ctx.send(real, division, divisor)),
        RubyRational.simplify(ctx.send(imaginary, division, divisor)));
  }

  @Builtin("-@")
  public static RubyComplex negate(Context ctx, RubyComplex self) {
    return self.with(Numbers.negate(ctx, self.real), Numbers.negate(ctx, self.imaginary));
  }

  @Builtin({"conjugate", "conj"})
  public static RubyComplex conjugate(Context ctx, RubyComplex self) {
    return self.with(self.real, Numbers.negate(ctx, self.imaginary));
  }

  /** Exact for a number on an axis, unless a part is a Float. */
  @Builtin({"abs", "magnitude"})
  public static Object abs(Context ctx, RubyComplex self) {
    if (!(self.real instanceof Double || self.imaginary instanceof Double)) {
      if (Numbers.isZero(ctx, self.real)) {
        return ctx.send(self.imaginary, "abs");
      } else if (Numbers.isZero(ctx, self.imaginary)) {
        return ctx.send(self.real, "abs");
      }
    }
    return radius(ctx, self);
  }

  static double radius(Context ctx, RubyComplex self) {
    return Math.hypot(Numbers.toDouble(ctx, self.real), Numbers.toDouble(ctx, self.imaginary));
  }

  @Builtin("abs2")
  public static Object squaredAbs(Context ctx, RubyComplex self) {
    return Numbers.add(
        ctx,
        Numbers.multiply(ctx, self.real, self.real),
        Numbers.multiply(ctx, self.imaginary, self.imaginary));
  }

  @Builtin({"arg", "angle", "phase"})
  public static double argument(Context ctx, RubyComplex self) {
    return Math.atan2(Numbers.toDouble(ctx, self.imaginary), Numbers.toDouble(ctx, self.real));
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyComplex self, Object other) {
    if (other instanceof RubyComplex that) {
      return isEqualPart(ctx, self.real, that.real)
          && isEqualPart(ctx, self.imaginary, that.imaginary);
    }
    return Numbers.isReal(ctx, other)
        ? isEqualPart(ctx, self.real, other) && Numbers.isZero(ctx, self.imaginary)
        : Values.isEqual(ctx, other, self);
  }

  private static boolean isEqualPart(Context ctx, Object a, Object b) {
    return !(a instanceof Double number && number.isNaN()) && Values.isEqual(ctx, a, b);
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, RubyComplex self, Object other) {
    return other instanceof RubyComplex that
        && ctx.classOf(self.real) == ctx.classOf(that.real)
        && ctx.classOf(self.imaginary) == ctx.classOf(that.imaginary)
        && Values.isEqual(ctx, self, other);
  }

  @Builtin("hash")
  public static long hash(Context ctx, RubyComplex self) {
    return Values.hash(ctx, self.real) * 0x7FEB352DL + Values.hash(ctx, self.imaginary);
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyComplex self, Object other) {
    if (!Numbers.isNumeric(ctx, other)) {
      return Coercion.compare(ctx, self, other);
    } else if (!Numbers.isZero(ctx, self.imaginary)) {
      return NIL;
    } else if (other instanceof RubyComplex that) {
      return Numbers.isZero(ctx, that.imaginary)
          ? ctx.send(self.real, Names.COMPARE, that.real)
          : NIL;
    }
    return ctx.send(self.real, Names.COMPARE, other);
  }

  @Builtin("coerce")
  public static RubyArray coerce(Context ctx, RubyComplex self, Object other) {
    if (other instanceof RubyComplex) {
      return RubyArray.of(ctx, other, self);
    } else if (Numbers.isReal(ctx, other)) {
      return RubyArray.of(ctx, self.with(other, 0L), self);
    }
    throw ctx.errors.typeError(ctx.classOf(other) + " can't be coerced into " + self.realClass());
  }

  @Builtin("real?")
  public static boolean isReal(Object self) {
    return false;
  }

  @Builtin("finite?")
  public static boolean isFinite(Context ctx, RubyComplex self) {
    return Values.isTruthy(ctx.send(self.real, "finite?"))
        && Values.isTruthy(ctx.send(self.imaginary, "finite?"));
  }

  @Builtin("infinite?")
  public static Object infiniteSign(Context ctx, RubyComplex self) {
    return Values.isTruthy(ctx.send(self.real, "infinite?"))
            || Values.isTruthy(ctx.send(self.imaginary, "infinite?"))
        ? (Object) 1L
        : NIL;
  }
}
