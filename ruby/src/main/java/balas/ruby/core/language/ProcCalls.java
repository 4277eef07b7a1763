package balas.ruby.core.language;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Calling a Proc. */
@CoreModule("Proc")
public final class ProcCalls {
  private ProcCalls() {}

  @Builtin(
      value = {"call", "[]", "===", "yield"},
      intrinsic = Intrinsic.CALL_PROC)
  public static Object call(
      Context ctx, RubyProc self, Arguments arguments, @Nullable RubyProc block) {
    return self.callN(ctx, block, arguments.values, arguments.keywords);
  }
}
