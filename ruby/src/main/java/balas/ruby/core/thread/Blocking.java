package balas.ruby.core.thread;

import balas.ruby.host.OsError;
import balas.ruby.host.Waker;
import balas.ruby.runtime.Context;
import java.util.function.LongSupplier;

/** Waits for the world outside while other threads run. */
public final class Blocking {
  /** Runs without the runtime's lock, so it must touch no Ruby object. */
  public interface Action<T, E extends Exception> {
    /**
     * Throws InterruptedException if it was woken before it achieved anything. It is then run
     * again, unless the interrupt raises an exception.
     */
    T run() throws E, InterruptedException;
  }

  private Blocking() {}

  /**
   * Makes calls of the system that may wait, again and again while they fail with EINTR. Whoever
   * has the waker can bring that about.
   */
  public static long call(Context ctx, Waker waker, LongSupplier calls) {
    return run(
        ctx,
        () -> {
          long result = waker.during(calls);
          if (result == OsError.EINTR.result()) {
            throw new InterruptedException();
          }
          return result;
        },
        waker);
  }

  /** Wakes the action with {@link Thread#interrupt}. */
  public static <T, E extends Exception> T run(Context ctx, Action<T, E> action) throws E {
    return run(ctx, action, Thread.currentThread()::interrupt);
  }

  /**
   * Runs something that must not be left out or run again. An interrupt runs {@code wake}, and then
   * waits for {@link #checkInterrupts}.
   */
  public static long once(Context ctx, Runnable wake, LongSupplier action) {
    RubyThread thread = RubyThread.current(ctx);
    thread.threads.lock.stepOutAnyway(thread.seat, wake);
    try {
      return action.getAsLong();
    } finally {
      thread.threads.lock.comeBack(thread.seat);
    }
  }

  /** Whether this thread has an interrupt to look at. */
  public static boolean isAlerted(Context ctx) {
    return RubyThread.current(ctx).seat.alerted;
  }

  public static void checkInterrupts(Context ctx) {
    RubyThread.current(ctx).checkInterrupts(ctx, true);
  }

  /** {@code wake} is called from another thread, perhaps just before the action starts to wait. */
  private static <T, E extends Exception> T run(Context ctx, Action<T, E> action, Runnable wake)
      throws E {
    RubyThread thread = RubyThread.current(ctx);
    RuntimeLock lock = thread.threads.lock;
    while (true) {
      thread.checkInterrupts(ctx, true);
      if (lock.stepOut(thread.seat, wake)) {
        try {
          return action.run();
        } catch (InterruptedException e) {
          // The next round looks at the reason. The lock must learn whose interrupt it was.
          if (!(wake instanceof Waker)) {
            Thread.currentThread().interrupt();
          }
        } finally {
          lock.comeBack(thread.seat);
        }
      }
    }
  }
}
