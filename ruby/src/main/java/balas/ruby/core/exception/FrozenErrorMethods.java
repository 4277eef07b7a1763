package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a FrozenError knows. */
@CoreModule("FrozenError")
public final class FrozenErrorMethods {
  private FrozenErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyException self, @Nullable Object message, Keywords options) {
    ExceptionMethods.initializeWith(ctx, self, message, options, "receiver");
  }

  @Builtin("receiver")
  public static Object receiver(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "receiver");
  }
}
