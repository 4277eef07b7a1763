package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.NativeProc;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A wait that has no descriptor to give a fiber scheduler, such as one for a child or a file lock.
 * A thread of its own sleeps in it, and the fiber joins that, which any scheduler can wait for.
 */
public final class Errand {
  /** It stays so if another thread kills the one that waits. */
  private long result = OsError.EINTR.result();

  private @Nullable RaiseException failure;

  private Errand() {}

  /** Without a scheduler, the present thread does the waiting. */
  public static long run(Context ctx, ToLongFunction<Context> wait) {
    if (RubyFiber.current(ctx).scheduler() == null) {
      return wait.applyAsLong(ctx);
    }
    Errand errand = new Errand();
    Threads threads = RubyThread.current(ctx).threads;
    RubyThread runner = new RubyThread(threads.main.realClass().bareShape, threads);
    threads.start(
        ctx, runner, NativeProc.of(ctx, (own, _, _) -> errand.await(own, wait)), Arguments.NONE);
    runner.interrupts.masks.clear();
    try {
      runner.awaitEnd(ctx, RuntimeLock.FOREVER);
    } finally {
      runner.kill();
    }
    if (errand.failure != null) {
      throw errand.failure;
    }
    return errand.result;
  }

  private Object await(Context own, ToLongFunction<Context> wait) {
    try {
      result = wait.applyAsLong(own);
    } catch (RaiseException e) {
      failure = e;
    }
    return NIL;
  }
}
