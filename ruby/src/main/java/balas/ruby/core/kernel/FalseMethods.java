package balas.ruby.core.kernel;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;

/** The methods of false. */
@CoreModule("FalseClass")
public final class FalseMethods {
  private FalseMethods() {}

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

  @Builtin({"to_s", "inspect"})
  public static Object toText(Context ctx, Object self) {
    return ConstantTexts.of(ctx).falsehood;
  }
}
