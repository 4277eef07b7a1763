package balas.ruby.core.thread;

import balas.ruby.core.exception.ErrorReport;
import balas.ruby.host.OwnProcess;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What happens as a program ends: its {@code at_exit} blocks, the error report, the last flush. */
public final class ExitHooks {
  private static final int SIGNAL_STATUS = 128;

  /** Leaves an embedded runtime for {@code exit!}, which cannot end the process there. */
  public static final class Halt extends Unwind {
    private static final long serialVersionUID = 1L;

    private Halt() {}
  }

  /** Run before the {@code at_exit} blocks, as the EXIT trap is. */
  public final List<Consumer<Context>> first = new ArrayList<>();

  /** Run after the blocks and the report, to end threads and run finalizers. */
  public final List<Consumer<Context>> last = new ArrayList<>();

  /** Run after those, to flush and close streams. */
  public final List<Consumer<Context>> closing = new ArrayList<>();

  /** Runs just before the process is ended from within, by {@code exit!} or by a signal. */
  public @Nullable Runnable atVeryEnd;

  private final Deque<RubyProc> blocks = new ArrayDeque<>();
  private @Nullable Integer haltStatus;
  private @Nullable RubyException latest;

  private ExitHooks(RubyRuntime runtime) {}

  public static ExitHooks of(RubyRuntime runtime) {
    return runtime.service(ExitHooks.class, ExitHooks::new);
  }

  public void add(RubyProc block) {
    blocks.push(block);
  }

  private static void announceEnd(Context ctx) {
    Runnable listener = of(ctx.runtime).atVeryEnd;
    if (listener != null) {
      listener.run();
    }
  }

  public static Halt halt(Context ctx, int status) {
    announceEnd(ctx);
    OwnProcess process = ctx.runtime.host.posix().process();
    if (process != null) {
      process.halt(status);
    }
    of(ctx.runtime).haltStatus = status;
    return new Halt();
  }

  /**
   * Ends the program, and returns its exit status. {@code failure} is the exception that ended it,
   * if any, and is reported here. After a {@link Halt}, pass null.
   */
  public static int finish(Context ctx, @Nullable RubyException failure) {
    ExitHooks hooks = of(ctx.runtime);
    ctx.currentException = Values.orNil(failure);
    for (Consumer<Context> hook : hooks.first) {
      hooks.attempt(ctx, hook);
    }
    while (!hooks.blocks.isEmpty()) {
      hooks.attempt(ctx, hooks.blocks.pop()::call);
    }
    if (failure != null && hooks.haltStatus == null) {
      report(ctx, failure);
    }
    RubyException decisive = hooks.latest;
    if (decisive == null
        || (failure != null && !decidesStatus(ctx, decisive) && !isExit(ctx, failure))) {
      decisive = failure;
    }
    // A hook may add another.
    for (int i = 0; i < hooks.last.size(); i++) {
      hooks.attempt(ctx, hooks.last.get(i));
    }
    if (hooks.haltStatus != null) {
      return hooks.haltStatus;
    }
    hooks.closing.forEach(hook -> hook.accept(ctx));
    return decisive == null ? 0 : statusOf(ctx, decisive);
  }

  private void attempt(Context ctx, Consumer<Context> hook) {
    if (haltStatus != null) {
      return;
    }
    try {
      hook.accept(ctx);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
      if (Unwind.from(ctx, thrown) instanceof RaiseException raised) {
        latest = raised.exception;
        ctx.currentException = raised.exception;
        report(ctx, raised.exception);
      }
    }
  }

  private static void report(Context ctx, RubyException exception) {
    if (isExit(ctx, exception)
        || (signalOf(exception) > 0
            && !ctx.isA(exception, ctx.classes.error(ErrorClass.INTERRUPT)))) {
      return;
    }
    try {
      ctx.send(
          ctx.runtime.globals.get("$stderr").value,
          "write",
          ErrorReport.fullMessage(ctx, exception));
    } catch (Unwind unreportable) {
      // Standard error is where this would be told. The exit status still shows the failure.
    }
  }

  private static boolean isExit(Context ctx, RubyException exception) {
    return ctx.isA(exception, ctx.classes.error(ErrorClass.SYSTEM_EXIT));
  }

  private static boolean decidesStatus(Context ctx, RubyException exception) {
    return isExit(ctx, exception) || signalOf(exception) > 0;
  }

  /** A SignalException has one, and so has the error for a closed standard output. */
  private static int signalOf(RubyException exception) {
    return exception.detail("signo") instanceof Long signal ? signal.intValue() : 0;
  }

  private static int statusOf(Context ctx, RubyException exception) {
    int signal = signalOf(exception);
    if (isExit(ctx, exception)) {
      return exception.detail("status") instanceof Long status ? status.intValue() : 0;
    } else if (signal > 0) {
      announceEnd(ctx);
      die(ctx, signal);
      return SIGNAL_STATUS + signal;
    }
    return 1;
  }

  /** Ends the process as the signal does by default. Returns if the runtime does not own it. */
  public static void die(Context ctx, int signal) {
    OwnProcess process = ctx.runtime.host.posix().process();
    if (process != null) {
      process.die(signal);
    }
  }
}
