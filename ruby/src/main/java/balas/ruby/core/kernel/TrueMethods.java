package balas.ruby.core.kernel;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;

/** The methods of true. */
@CoreModule("TrueClass")
public final class TrueMethods {
  private TrueMethods() {}

  @Builtin(value = "&", effect = Effect.READS)
  public static boolean and(Object self, boolean other) {
    return other;
  }

  @Builtin(value = "|", effect = Effect.READS)
  public static boolean or(Object self, Object other) {
    return true;
  }

  @Builtin(value = "^", effect = Effect.READS)
  public static boolean xor(Object self, boolean other) {
    return !other;
  }

  @Builtin("===")
  public static boolean caseEqual(Context ctx, Object self, Object other) {
    return Values.isEqual(ctx, self, other);
  }

  @Builtin({"to_s", "inspect"})
  public static Object toText(Context ctx, Object self) {
    return ConstantTexts.of(ctx).truth;
  }
}
