package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** What a NoMethodError knows. */
@CoreModule("NoMethodError")
public final class NoMethodErrorMethods {
  private NoMethodErrorMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx,
      RubyException self,
      @Nullable Object message,
      @Nullable Object name,
      @Nullable Object arguments,
      @Nullable Object privateCall,
      Keywords options) {
    NameErrorMethods.initialize(ctx, self, message, name, options);
    self.setDetail("args", Values.orNil(arguments));
    self.setDetail("private_call?", Values.orNil(privateCall));
  }

  @Builtin("args")
  public static @Nullable Object arguments(RubyException self) {
    return self.detail("args");
  }

  @Builtin("private_call?")
  public static boolean isPrivateCall(RubyException self) {
    return Values.isTruthy(Values.orNil(self.detail("private_call?")));
  }
}
