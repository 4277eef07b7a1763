package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.runtime.Context;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Waits for what the system can only wait for uninterruptibly, by asking again and again. */
public final class Retries {
  private static final long FIRST_PAUSE_NANOS = 200_000;
  private static final long LONGEST_PAUSE_NANOS = 10_000_000;

  private Retries() {}

  /** Repeats a call that does not block, until its result is other than {@code notYet}. */
  public static long whileGiving(Context ctx, long notYet, LongSupplier call) {
    long result = call.getAsLong();
    for (long next = FIRST_PAUSE_NANOS;
        result == notYet;
        next = Math.min(next + next / 4, LONGEST_PAUSE_NANOS)) {
      pause(ctx, next);
      result = call.getAsLong();
    }
    return result;
  }

  private static void pause(Context ctx, long nanos) {
    Object scheduler = FiberScheduling.currentScheduler(ctx, NIL);
    if (scheduler != null) {
      ctx.send(scheduler, "kernel_sleep", nanos / 1e9);
    } else {
      Blocking.run(
          ctx,
          () -> {
            TimeUnit.NANOSECONDS.sleep(nanos);
            return nanos;
          });
    }
  }
}
