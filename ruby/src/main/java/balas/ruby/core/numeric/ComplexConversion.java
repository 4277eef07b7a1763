package balas.ruby.core.numeric;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** A Complex from and to its parts, as text, or as another kind of number. */
@CoreModule("Complex")
public final class ComplexConversion {
  private ComplexConversion() {}

  @Builtin(
      value = {"rectangular", "rect"},
      kind = Builtin.Kind.SINGLETON)
  public static RubyComplex create(
      Context ctx, RubyClass self, Object real, @Nullable Object imaginary) {
    return RubyComplex.ofClass(
        self, checkReal(ctx, real), imaginary == null ? 0L : checkReal(ctx, imaginary));
  }

  static Object checkReal(Context ctx, Object value) {
    if (value instanceof RubyComplex complex && Numbers.isZero(ctx, complex.imaginary)) {
      return complex.real;
    } else if (!Numbers.isReal(ctx, value)) {
      throw ctx.errors.typeError("not a real");
    }
    return value;
  }

  @Builtin(value = "real", effect = Effect.READS)
  public static Object real(RubyComplex self) {
    return self.real;
  }

  @Builtin(
      value = {"imaginary", "imag"},
      effect = Effect.READS)
  public static Object imaginary(RubyComplex self) {
    return self.imaginary;
  }

  @Builtin({"rectangular", "rect"})
  public static RubyArray parts(Context ctx, RubyComplex self) {
    return RubyArray.of(ctx, self.real, self.imaginary);
  }

  @Builtin(value = "marshal_dump", kind = Builtin.Kind.PRIVATE)
  public static RubyArray dump(Context ctx, RubyComplex self) {
    return parts(ctx, self);
  }

  @Builtin("denominator")
  public static Object denominator(Context ctx, RubyComplex self) {
    return ctx.send(
        ctx.send(self.real, "denominator"), "lcm", ctx.send(self.imaginary, "denominator"));
  }

  @Builtin("numerator")
  public static RubyComplex numerator(Context ctx, RubyComplex self) {
    Object common = denominator(ctx, self);
    return self.with(
        numeratorOver(ctx, self.real, common), numeratorOver(ctx, self.imaginary, common));
  }

  private static Object numeratorOver(Context ctx, Object part, Object denominator) {
    Object factor = ctx.send(denominator, Operators.DIVIDE, ctx.send(part, "denominator"));
    return Numbers.multiply(ctx, ctx.send(part, "numerator"), factor);
  }

  @Builtin("to_s")
  public static RubyString text(Context ctx, RubyComplex self) {
    return RubyString.ofAscii(ctx, format(ctx, self, Names.TO_S));
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyComplex self) {
    return RubyString.ofAscii(ctx, "(" + format(ctx, self, Names.INSPECT) + ")");
  }

  private static String format(Context ctx, RubyComplex self, RubySymbol describe) {
    boolean negative =
        self.imaginary instanceof Double number
            ? Floats.hasSignBit(number)
            : Numbers.isNegative(ctx, self.imaginary);
    String text =
        Values.asString(ctx, ctx.send(self.real, describe))
            + (negative ? "-" : "+")
            + Values.asString(ctx, ctx.send(ctx.send(self.imaginary, "abs"), describe));
    return text + (Character.isDigit(text.charAt(text.length() - 1)) ? "i" : "*i");
  }

  @Builtin("to_c")
  public static Object toComplex(Object self) {
    return self;
  }

  @Builtin("to_i")
  public static Object toInteger(Context ctx, RubyComplex self) {
    return ctx.send(onlyReal(ctx, self, "Integer"), Operators.TO_I);
  }

  @Builtin("to_f")
  public static Object toFloat(Context ctx, RubyComplex self) {
    return ctx.send(onlyReal(ctx, self, "Float"), Names.TO_F);
  }

  @Builtin("to_r")
  public static Object toRational(Context ctx, RubyComplex self) {
    boolean real =
        Numbers.isZero(ctx, self.imaginary)
            || (self.imaginary instanceof RubyObject
                && Numbers.isExactZero(
                    ctx,
                    Values.orNil(Dispatch.callIfDefined(ctx, self.imaginary, Operators.TO_R))));
    return ctx.send(real ? self.real : onlyReal(ctx, self, "Rational"), Operators.TO_R);
  }

  @Builtin("rationalize")
  public static Object rationalize(Context ctx, RubyComplex self, @Nullable Object tolerance) {
    Object real = onlyReal(ctx, self, "Rational");
    return tolerance == null
        ? ctx.send(real, "rationalize")
        : ctx.send(real, "rationalize", tolerance);
  }

  private static Object onlyReal(Context ctx, RubyComplex self, String target) {
    if (!Numbers.isExactZero(ctx, self.imaginary)) {
      throw ctx.errors.rangeError("can't convert " + text(ctx, self) + " into " + target);
    }
    return self.real;
  }
}
