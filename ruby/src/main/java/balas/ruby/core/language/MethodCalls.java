package balas.ruby.core.language;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Calling a Method. */
@CoreModule("Method")
public final class MethodCalls {
  private MethodCalls() {}

  @Builtin(
      value = {"call", "[]", "==="},
      intrinsic = Intrinsic.CALL_METHOD)
  public static Object call(
      Context ctx, BoundMethod self, Arguments arguments, @Nullable RubyProc block, Frame caller) {
    self.method.prepare(ctx, caller);
    return self.method.call(ctx, self.receiver, block, arguments);
  }
}
