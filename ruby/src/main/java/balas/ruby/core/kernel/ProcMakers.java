package balas.ruby.core.kernel;

import balas.ruby.core.module.Procs;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The methods of Kernel that turn a block into a Proc. */
@CoreModule("Kernel")
public final class ProcMakers {
  private ProcMakers() {}

  @Builtin(value = "proc", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object proc(Context ctx, Object self, @Nullable RubyProc block) {
    return Procs.required(ctx, block);
  }

  @Builtin(value = "lambda", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object lambda(Context ctx, Object self, @Nullable RubyProc block) {
    RubyProc proc = Procs.required(ctx, block);
    if (proc.isLambda()) {
      return proc;
    } else if (proc instanceof BlockProc literal && !literal.passedOn) {
      return literal.asLambda();
    }
    throw ctx.errors.argumentError("the lambda method requires a literal block");
  }
}
