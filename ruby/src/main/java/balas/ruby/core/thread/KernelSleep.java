package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import org.jspecify.annotations.Nullable;

/** {@code Kernel#sleep}. */
@CoreModule("Kernel")
public final class KernelSleep {
  private KernelSleep() {}

  @Builtin(value = "sleep", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long sleep(Context ctx, Object self, @Nullable Object interval) {
    RubyFiber fiber = RubyFiber.current(ctx);
    long start = System.nanoTime();
    Object scheduler = fiber.scheduler();
    if (scheduler == null) {
      fiber.thread().sleep(ctx, Deadline.afterInterval(ctx, interval), false);
    } else {
      ctx.send(
          scheduler,
          "kernel_sleep",
          interval == null ? Context.NO_ARGUMENTS : new Object[] {interval});
    }
    return secondsSince(start);
  }

  static long secondsSince(long startNanos) {
    return Math.round((System.nanoTime() - startNanos) / 1e9);
  }
}
