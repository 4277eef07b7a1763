package balas.ruby.core.language;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The methods of Kernel that call by name, or ask about the call. */
@CoreModule("Kernel")
public final class KernelCalls {
  private KernelCalls() {}

  @Builtin(value = "send", intrinsic = Intrinsic.SEND)
  public static Object send(
      Context ctx, Object self, Arguments arguments, @Nullable RubyProc block, Frame caller) {
    return BasicObjectCalls.send(ctx, self, arguments, block, caller);
  }

  @Builtin(value = "public_send", intrinsic = Intrinsic.PUBLIC_SEND)
  public static Object publicSend(
      Context ctx, Object self, Arguments arguments, @Nullable RubyProc block, Frame caller) {
    RubyMethod method = Dispatch.findPublic(ctx, self, BasicObjectCalls.methodName(ctx, arguments));
    method.prepare(ctx, caller);
    return method.call(ctx, self, block, arguments.dropFirst());
  }

  @Builtin(
      value = {"block_given?", "iterator?"},
      kind = Builtin.Kind.MODULE_FUNCTION,
      effect = Effect.READS,
      intrinsic = Intrinsic.BLOCK_GIVEN)
  public static boolean isBlockGiven(Object self, Frame caller) {
    return caller.block() != null;
  }
}
