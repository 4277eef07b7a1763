package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A thread's fiber scheduler, through which its non-blocking fibers sleep and wait. */
@CoreModule("Fiber")
public final class FiberScheduling {
  private FiberScheduling() {}

  @Builtin(value = "set_scheduler", kind = Builtin.Kind.SINGLETON)
  public static Object setScheduler(Context ctx, Object self, Object scheduler) {
    for (String hook : List.of("block", "unblock", "io_wait", "kernel_sleep")) {
      if (scheduler != NIL && !Dispatch.respondsTo(ctx, scheduler, RubySymbol.of(hook), false)) {
        throw ctx.errors.argumentError("Scheduler must implement #" + hook);
      }
    }
    close(ctx);
    RubyThread.current(ctx).scheduler = scheduler == NIL ? null : scheduler;
    return scheduler;
  }

  /** Lets the current thread's scheduler run its fibers to their end, and removes it. */
  static void close(Context ctx) {
    RubyThread thread = RubyThread.current(ctx);
    Object scheduler = thread.scheduler;
    if (scheduler != null) {
      try {
        if (Dispatch.callIfDefined(ctx, scheduler, RubySymbol.of("scheduler_close")) == null) {
          Dispatch.callIfDefined(ctx, scheduler, RubySymbol.of("close"));
        }
      } finally {
        thread.scheduler = null;
      }
    }
  }

  @Builtin(value = "scheduler", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object scheduler(Context ctx, Object self) {
    return RubyThread.current(ctx).scheduler;
  }

  @Builtin(value = "current_scheduler", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object currentScheduler(Context ctx, Object self) {
    return RubyFiber.current(ctx).scheduler();
  }

  /** Whether the current fiber waits through a scheduler that has this optional hook. */
  public static boolean hasHook(Context ctx, String hook) {
    Object scheduler = RubyFiber.current(ctx).scheduler();
    return scheduler != null && Dispatch.respondsTo(ctx, scheduler, RubySymbol.of(hook), true);
  }

  /** What an optional hook returns, or null if there is none to call. */
  public static @Nullable Object callHook(Context ctx, String hook, Object... arguments) {
    Object scheduler = RubyFiber.current(ctx).scheduler();
    return scheduler == null
        ? null
        : Dispatch.callIfDefined(ctx, scheduler, RubySymbol.of(hook), arguments);
  }

  /** Lets the scheduler run, so that it can notice an interrupt that it has masked. */
  static void giveWay(Context ctx) {
    if (callHook(ctx, "yield") == null) {
      callHook(ctx, "kernel_sleep", 0L);
    }
  }

  /** Has the scheduler of a waiting fiber raise the exception in it, if it can. */
  public static void interrupt(Context ctx, RubyFiber fiber, RubyException exception) {
    Object scheduler = fiber.thread().scheduler;
    if (scheduler != null) {
      Dispatch.callIfDefined(ctx, scheduler, RubySymbol.of("fiber_interrupt"), fiber, exception);
    }
  }

  @Builtin(value = "schedule", kind = Builtin.Kind.SINGLETON)
  public static Object schedule(
      Context ctx, Object self, Arguments arguments, @Nullable RubyProc block) {
    Object scheduler = RubyThread.current(ctx).scheduler;
    if (scheduler == null) {
      throw ctx.errors.runtimeError("No scheduler is available!");
    }
    return ctx.send(scheduler, RubySymbol.of("fiber"), arguments, block);
  }

  @Builtin("blocking?")
  public static boolean isBlocking(RubyFiber self) {
    return self.blocking;
  }

  @Builtin(value = "blocking?", kind = Builtin.Kind.SINGLETON)
  public static Object isCurrentBlocking(Context ctx, Object self) {
    return RubyFiber.current(ctx).blocking ? (Object) 1L : (Object) false;
  }

  @Builtin(value = "blocking", kind = Builtin.Kind.SINGLETON)
  public static Object whileBlocking(Context ctx, Object self, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.noBlockGiven();
    }
    RubyFiber fiber = RubyFiber.current(ctx);
    boolean before = fiber.blocking;
    fiber.blocking = true;
    try {
      return block.call(ctx, fiber);
    } finally {
      fiber.blocking = before;
    }
  }
}
