package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a failed hash pattern knows. */
@CoreModule("NoMatchingPatternKeyError")
public final class NoMatchingPatternKeyErrorMethods {
  private NoMatchingPatternKeyErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyException self, @Nullable Object message, Keywords options) {
    ExceptionMethods.initializeWith(ctx, self, message, options, "key", "matchee");
  }

  @Builtin("key")
  public static Object key(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "key");
  }

  @Builtin("matchee")
  public static Object matchee(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "matchee");
  }
}
