package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a KeyError knows. */
@CoreModule("KeyError")
public final class KeyErrorMethods {
  private KeyErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyException self, @Nullable Object message, Keywords options) {
    ExceptionMethods.initializeWith(ctx, self, message, options, "receiver", "key");
  }

  @Builtin("receiver")
  public static Object receiver(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "receiver");
  }

  @Builtin("key")
  public static Object key(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "key");
  }
}
