package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyString;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A Float as text, rounded, or as another kind of number. */
@CoreModule("Float")
public final class FloatConversion {
  private FloatConversion() {}

  @Builtin(
      value = {"to_s", "inspect"},
      effect = Effect.READS)
  public static RubyString text(Context ctx, double self) {
    return RubyString.ofAscii(ctx, FloatFormat.toString(self));
  }

  @Builtin(value = "to_f", effect = Effect.READS, intrinsic = Intrinsic.TO_F)
  public static Object toFloat(Object self) {
    return self;
  }

  @Builtin(
      value = {"to_i", "to_int"},
      effect = Effect.READS,
      intrinsic = Intrinsic.TO_I)
  public static Object toInteger(Context ctx, double self) {
    return Integers.fromDouble(ctx, self);
  }

  @Builtin(value = "floor", intrinsic = Intrinsic.FLOOR)
  public static Object floor(Context ctx, double self, @Nullable Object digits) {
    return digits == null
        ? Integers.fromDouble(ctx, Math.floor(self))
        : Rounding.ofFloat(ctx, self, Convert.toInt(ctx, digits), RoundingMode.FLOOR);
  }

  @Builtin(value = "ceil", intrinsic = Intrinsic.CEIL)
  public static Object ceiling(Context ctx, double self, @Nullable Object digits) {
    return digits == null
        ? Integers.fromDouble(ctx, Math.ceil(self))
        : Rounding.ofFloat(ctx, self, Convert.toInt(ctx, digits), RoundingMode.CEILING);
  }

  @Builtin("truncate")
  public static Object truncate(Context ctx, double self, @Nullable Object digits) {
    return self < 0 ? ceiling(ctx, self, digits) : floor(ctx, self, digits);
  }

  @Builtin("round")
  public static Object round(Context ctx, double self, @Nullable Object digits, Keywords options) {
    return Rounding.ofFloat(ctx, self, Rounding.digits(ctx, digits), Rounding.mode(ctx, options));
  }

  @Builtin("to_r")
  public static RubyRational toRational(Context ctx, double self) {
    return RubyRational.of(ctx, self);
  }

  /** Without a tolerance, the simplest fraction that still reads as this Float. */
  @Builtin("rationalize")
  public static RubyRational rationalize(Context ctx, double self, @Nullable Object tolerance) {
    RubyRational exact = RubyRational.of(ctx, self);
    if (tolerance != null) {
      return RationalConversion.rationalize(ctx, exact, tolerance);
    } else if (self == 0 || Math.abs(self) >= 0x1p52) {
      return exact;
    }
    Object inverse = Integers.power(ctx, 2L, 54L - Floats.binaryExponent(self));
    return RationalConversion.rationalize(ctx, exact, RubyRational.of(ctx, 1L, inverse));
  }

  @Builtin("numerator")
  public static Object numerator(Context ctx, double self) {
    return Double.isFinite(self) ? RubyRational.of(ctx, self).numerator : (Object) self;
  }

  @Builtin("denominator")
  public static Object denominator(Context ctx, double self) {
    return Double.isFinite(self) ? RubyRational.of(ctx, self).denominator : (Object) 1L;
  }
}
