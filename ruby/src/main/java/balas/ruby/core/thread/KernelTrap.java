package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** {@code Kernel#trap}. */
@CoreModule("Kernel")
public final class KernelTrap {
  private KernelTrap() {}

  @Builtin(value = "trap", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object trap(
      Context ctx, Object self, Object signal, @Nullable Object command, @Nullable RubyProc block) {
    return SignalMethods.trap(ctx, self, signal, command, block);
  }
}
