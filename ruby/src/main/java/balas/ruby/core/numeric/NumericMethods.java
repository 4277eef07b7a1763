package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/** What every Numeric gets from the few methods that its class defines. */
@CoreModule("Numeric")
public final class NumericMethods {
  private NumericMethods() {}

  @Builtin("coerce")
  public static RubyArray coerce(Context ctx, Object self, Object other) {
    if (ctx.metaClassOf(self) == ctx.metaClassOf(other)) {
      return RubyArray.of(ctx, other, self);
    }
    double converted = NumberConversions.toFloat(ctx, self);
    return RubyArray.of(ctx, NumberConversions.toFloat(ctx, other), converted);
  }

  @Builtin(value = "+@", effect = Effect.READS)
  public static Object plus(Object self) {
    return self;
  }

  @Builtin("-@")
  public static Object negate(Context ctx, Object self) {
    return Coercion.apply(ctx, 0L, Operators.MINUS, self);
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, Object self, Object other) {
    return Values.isEqual(ctx, self, other) ? (Object) 0L : NIL;
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, Object self, Object other) {
    return ctx.classOf(self) == ctx.classOf(other) && Values.isEqual(ctx, self, other);
  }

  @Builtin({"abs", "magnitude"})
  public static Object abs(Context ctx, Object self) {
    return Numbers.isNegative(ctx, self) ? Numbers.negate(ctx, self) : self;
  }

  @Builtin("abs2")
  public static Object square(Context ctx, Object self) {
    return Numbers.multiply(ctx, self, self);
  }

  @Builtin("div")
  public static Object floorDivide(Context ctx, Object self, Object other) {
    if (Values.isEqual(ctx, 0L, other)) {
      throw ctx.errors.zeroDivision();
    }
    return ctx.send(ctx.send(self, Operators.DIVIDE, other), "floor");
  }

  @Builtin("fdiv")
  public static Object floatDivide(Context ctx, Object self, Object other) {
    return ctx.send(NumberConversions.toFloat(ctx, self), Operators.DIVIDE, other);
  }

  @Builtin("quo")
  public static Object quotient(Context ctx, Object self, Object other) {
    if (other instanceof Double) {
      return ctx.send(self, Operators.FDIV, other);
    }
    return RationalArithmetic.divide(ctx, NumberConversions.toRational(ctx, self), other);
  }

  @Builtin({"%", "modulo"})
  public static Object modulo(Context ctx, Object self, Object other) {
    Object quotient = ctx.send(self, Operators.DIV, other);
    return Numbers.subtract(ctx, self, Numbers.multiply(ctx, other, quotient));
  }

  @Builtin("divmod")
  public static RubyArray divideWithModulo(Context ctx, Object self, Object other) {
    return RubyArray.of(ctx, floorDivide(ctx, self, other), modulo(ctx, self, other));
  }

  @Builtin("remainder")
  public static Object remainder(Context ctx, Object self, Object other) {
    RubyArray pair = Numbers.isNumeric(ctx, other) ? null : Coercion.coerce(ctx, self, other);
    Object dividend = pair == null ? self : pair.get(0);
    Object divisor = pair == null ? other : pair.get(1);
    Object modulo = ctx.send(dividend, Operators.MODULO, divisor);
    if (!Values.isEqual(ctx, modulo, 0L)
        && ((Numbers.isNegative(ctx, dividend) && Numbers.isPositive(ctx, divisor))
            || (Numbers.isPositive(ctx, dividend) && Numbers.isNegative(ctx, divisor)))) {
      return divisor instanceof Double number && number.isInfinite()
          ? dividend
          : Numbers.subtract(ctx, modulo, divisor);
    }
    return modulo;
  }

  @Builtin("floor")
  public static Object floor(Context ctx, Object self, @Nullable Object digits) {
    return FloatConversion.floor(ctx, NumberConversions.toFloat(ctx, self), digits);
  }

  @Builtin("ceil")
  public static Object ceiling(Context ctx, Object self, @Nullable Object digits) {
    return FloatConversion.ceiling(ctx, NumberConversions.toFloat(ctx, self), digits);
  }

  @Builtin("truncate")
  public static Object truncate(Context ctx, Object self, @Nullable Object digits) {
    return FloatConversion.truncate(ctx, NumberConversions.toFloat(ctx, self), digits);
  }

  @Builtin("round")
  public static Object round(Context ctx, Object self, @Nullable Object digits, Keywords options) {
    return FloatConversion.round(ctx, NumberConversions.toFloat(ctx, self), digits, options);
  }

  @Builtin("to_int")
  public static Object toInteger(Context ctx, Object self) {
    return ctx.send(self, Operators.TO_I);
  }

  @Builtin("numerator")
  public static Object numerator(Context ctx, Object self) {
    return ctx.send(ctx.send(self, Operators.TO_R), "numerator");
  }

  @Builtin("denominator")
  public static Object denominator(Context ctx, Object self) {
    return ctx.send(ctx.send(self, Operators.TO_R), "denominator");
  }

  @Builtin("zero?")
  public static boolean isZero(Context ctx, Object self) {
    return Values.isEqual(ctx, self, 0L);
  }

  @Builtin("nonzero?")
  public static Object unlessZero(Context ctx, Object self) {
    return Values.isTruthy(ctx.send(self, Operators.IS_ZERO)) ? NIL : self;
  }

  @Builtin("positive?")
  public static boolean isPositive(Context ctx, Object self) {
    return Numbers.isPositive(ctx, self);
  }

  @Builtin("negative?")
  public static boolean isNegative(Context ctx, Object self) {
    return Numbers.isNegative(ctx, self);
  }

  @Builtin(value = "integer?", effect = Effect.READS)
  public static boolean isInteger(Object self) {
    return false;
  }

  @Builtin(value = "real?", effect = Effect.READS)
  public static boolean isReal(Object self) {
    return true;
  }

  @Builtin(value = "finite?", effect = Effect.READS)
  public static boolean isFinite(Object self) {
    return true;
  }

  @Builtin(value = "infinite?", effect = Effect.READS)
  public static Object infiniteSign(Object self) {
    return NIL;
  }

  @Builtin("real")
  public static Object real(Object self) {
    return self;
  }

  @Builtin({"imaginary", "imag"})
  public static long imaginary(Object self) {
    return 0;
  }

  @Builtin({"conjugate", "conj"})
  public static Object conjugate(Object self) {
    return self;
  }

  @Builtin({"arg", "angle", "phase"})
  public static Object argument(Context ctx, Object self) {
    return Numbers.isNegative(ctx, self) ? (Object) Math.PI : (Object) 0L;
  }

  @Builtin({"rectangular", "rect"})
  public static RubyArray rectangular(Context ctx, Object self) {
    return RubyArray.of(ctx, self, 0L);
  }

  @Builtin("polar")
  public static RubyArray polar(Context ctx, Object self) {
    return RubyArray.of(ctx, ctx.send(self, "abs"), ctx.send(self, "arg"));
  }

  @Builtin("to_c")
  public static RubyComplex toComplex(Context ctx, Object self) {
    return RubyComplex.of(ctx, self, 0L);
  }

  @Builtin("i")
  public static RubyComplex timesImaginaryUnit(Context ctx, Object self) {
    return RubyComplex.of(ctx, 0L, self);
  }

  @Builtin("dup")
  public static Object duplicate(Object self) {
    return self;
  }

  @Builtin("clone")
  public static Object copy(Context ctx, Object self, Keywords options) {
    Object freeze = options.allowOnly(ctx, "freeze").get(ctx, "freeze");
    if (Boolean.FALSE.equals(freeze)) {
      throw ctx.errors.argumentError("can't unfreeze " + Values.className(ctx, self));
    } else if (freeze != null && freeze != NIL && !(freeze instanceof Boolean)) {
      throw ctx.errors.argumentError(
          "unexpected value for freeze: " + Values.className(ctx, freeze));
    }
    return self;
  }

  @Builtin("singleton_method_added")
  public static void refuseSingletonMethod(Context ctx, Object self, RubySymbol name) {
    ctx.metaClassOf(self).methods.remove(name);
    throw ctx.errors.typeError(
        "can't define singleton method \"" + name + "\" for " + ctx.classOf(self));
  }
}
