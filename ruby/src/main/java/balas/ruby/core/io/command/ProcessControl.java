package balas.ruby.core.io.command;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import org.jspecify.annotations.Nullable;

/** The methods that Process shares with Kernel. */
@CoreModule("Process")
public final class ProcessControl {
  private ProcessControl() {}

  @Builtin(value = "exit", kind = Builtin.Kind.SINGLETON)
  public static Object exit(Context ctx, Object self, @Nullable Object status) {
    return KernelProcess.exit(ctx, self, status);
  }

  @Builtin(value = "exit!", kind = Builtin.Kind.SINGLETON)
  public static Object exitAtOnce(Context ctx, Object self, @Nullable Object status) {
    return KernelProcess.exitAtOnce(ctx, self, status);
  }

  @Builtin(value = "abort", kind = Builtin.Kind.SINGLETON)
  public static Object abort(Context ctx, Object self, @Nullable Object message) {
    return KernelProcess.abort(ctx, self, message);
  }

  @Builtin(value = "spawn", kind = Builtin.Kind.SINGLETON)
  public static long spawn(Context ctx, Object self, Object[] arguments) {
    return KernelProcess.spawn(ctx, self, arguments);
  }

  @Builtin(value = "exec", kind = Builtin.Kind.SINGLETON)
  public static long exec(Context ctx, Object self, Object[] arguments) {
    return KernelProcess.exec(ctx, self, arguments);
  }
}
