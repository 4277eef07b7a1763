package balas.ruby.capi.bridge;

import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Threads;
import balas.ruby.host.Table;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.ErrorClass;

/** What becomes of a fault in C. */
public final class Crashes {
  private Crashes() {}

  static RuntimeException of(Caller c) {
    long signal = Memory.word(c.stack.address + Shared.STACK_SIGNAL);
    if (signal == 0) {
      return c.ctx.errors.raise(ErrorClass.SYSTEM_STACK_ERROR, "stack level too deep");
    }
    String name = signal == Table.SIGNAL.get("SEGV") ? "Segmentation fault" : "Signal " + signal;
    if (signal == Table.SIGNAL.get("ABRT")) {
      return report(c, "Aborted");
    }
    return report(
        c,
        "%s at 0x%016x".formatted(name, Memory.word(c.stack.address + Shared.STACK_FAULT_ADDRESS)));
  }

  /** Ends the process, whose memory is suspect. One that is an embedder's gets an error. */
  public static RuntimeException report(Caller c, String problem) {
    Context ctx = c.ctx;
    String message = "[BUG] " + problem + " in a C extension: " + c.current().extension.path();
    if (ctx.runtime.host.posix().ownsProcess()) {
      StringBuilder report = new StringBuilder(message).append('\n');
      for (Backtrace.Location location : Backtrace.capture(ctx).locations()) {
        report.append("\tfrom ").append(location).append('\n');
      }
      ExitHooks.of(ctx.runtime).closing.forEach(flush -> flush.accept(ctx));
      ctx.runtime.report(report.toString());
      ExitHooks.die(ctx, Table.SIGNAL.get("ABRT"));
    }
    return ctx.errors.raise(Threads.of(ctx.runtime).fatalClass(), message);
  }
}
