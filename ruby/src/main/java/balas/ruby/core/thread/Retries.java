package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import java.util.function.LongSupplier;

/** Waits by asking again and again, as a fiber must whose scheduler has other fibers to run. */
public final class Retries {
  private static final long FIRST_PAUSE_NANOS = 200_000;
  private static final long LONGEST_PAUSE_NANOS = 10_000_000;

  private Retries() {}

  public static boolean areNeeded(Context ctx) {
    return FiberScheduling.currentScheduler(ctx, NIL) != null;
  }

  /** Repeats a call that does not block, until its result is other than {@code notYet}. */
  public static long whileGiving(Context ctx, long notYet, LongSupplier call) {
    long result = call.getAsLong();
    for (long next = FIRST_PAUSE_NANOS;
        result == notYet;
        next = Math.min(next + next / 4, LONGEST_PAUSE_NANOS)) {
      ctx.send(
          Values.orNil(FiberScheduling.currentScheduler(ctx, NIL)), "kernel_sleep", next / 1e9);
      result = call.getAsLong();
    }
    return result;
  }
}
