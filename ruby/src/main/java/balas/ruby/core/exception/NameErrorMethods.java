package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a NameError knows. */
@CoreModule("NameError")
public final class NameErrorMethods {
  private NameErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx,
      RubyException self,
      @Nullable Object message,
      @Nullable Object name,
      Keywords options) {
    ExceptionMethods.initializeWith(ctx, self, message, options, "receiver");
    self.setDetail("name", Values.orNil(name));
  }

  @Builtin("name")
  public static @Nullable Object name(RubyException self) {
    return self.detail("name");
  }

  @Builtin("receiver")
  public static Object receiver(Context ctx, RubyException self) {
    return ExceptionMethods.requiredDetail(ctx, self, "receiver");
  }
}
