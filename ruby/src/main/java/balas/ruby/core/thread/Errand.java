package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A wait that has no descriptor to give a fiber scheduler, such as one for a child or a file lock.
 * A thread of its own sleeps in it, and the fiber joins that, which any scheduler can wait for.
 */
public final class Errand {
  private static final String OFFER_HOOK = "blocking_operation_wait";

  private boolean begun;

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
    return errand.outcome();
  }

  /** Offers the wait to a scheduler that runs such things elsewhere, or else does it here. */
  public static long offer(Context ctx, ToLongFunction<Context> wait) {
    if (!FiberScheduling.hasHook(ctx, OFFER_HOOK)) {
      return wait.applyAsLong(ctx);
    }
    Errand errand = new Errand();
    RubyProc operation = NativeProc.of(ctx, (own, _, _) -> errand.await(own, wait));
    FiberScheduling.callHook(ctx, OFFER_HOOK, operation);
    errand.await(ctx, wait);
    return errand.outcome();
  }

  private long outcome() {
    if (failure != null) {
      throw failure;
    }
    return result;
  }

  /** Only the first call waits. */
  private Object await(Context own, ToLongFunction<Context> wait) {
    if (begun) {
      return NIL;
    }
    begun = true;
    try {
      result = wait.applyAsLong(own);
    } catch (RaiseException e) {
      failure = e;
    }
    return NIL;
  }
}
