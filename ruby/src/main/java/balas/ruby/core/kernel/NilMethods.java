package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.RubyComplex;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The methods of nil. */
@CoreModule("NilClass")
public final class NilMethods {
  private NilMethods() {}

  @Builtin(value = "nil?", effect = Effect.READS, intrinsic = Intrinsic.IS_NIL)
  public static boolean isNil(Object self) {
    return true;
  }

  @Builtin(value = "&", effect = Effect.READS)
  public static boolean and(Object self, Object other) {
    return false;
  }

  @Builtin(
      value = {"|", "^"},
      effect = Effect.READS)
  public static boolean or(Object self, boolean other) {
    return other;
  }

  @Builtin("===")
  public static boolean caseEqual(Context ctx, Object self, Object other) {
    return Values.isEqual(ctx, self, other);
  }

  @Builtin(value = "=~", effect = Effect.READS)
  public static Object match(Object self, Object other) {
    return NIL;
  }

  @Builtin("to_s")
  public static Object toText(Context ctx, Object self) {
    return ConstantTexts.of(ctx).nil;
  }

  @Builtin(value = "inspect", effect = Effect.READS)
  public static Object inspect(Context ctx, Object self) {
    return RubyString.ofAscii(ctx, "nil");
  }

  @Builtin(value = "to_a", effect = Effect.READS)
  public static Object toArray(Context ctx, Object self) {
    return RubyArray.create(ctx);
  }

  @Builtin(value = "to_h", effect = Effect.READS)
  public static Object toHash(Context ctx, Object self) {
    return RubyHash.create(ctx);
  }

  @Builtin(value = "to_i", effect = Effect.READS)
  public static long toInteger(Object self) {
    return 0;
  }

  @Builtin(value = "to_f", effect = Effect.READS)
  public static double toFloat(Object self) {
    return 0.0;
  }

  @Builtin("to_r")
  public static Object toRational(Context ctx, Object self) {
    return RubyRational.of(ctx, 0L, 1L);
  }

  @Builtin("rationalize")
  public static Object rationalize(Context ctx, Object self, @Nullable Object tolerance) {
    return toRational(ctx, self);
  }

  @Builtin("to_c")
  public static Object toComplex(Context ctx, Object self) {
    return RubyComplex.of(ctx, 0L, 0L);
  }
}
