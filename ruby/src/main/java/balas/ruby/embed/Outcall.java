package balas.ruby.embed;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.RaiseException;
import org.jspecify.annotations.Nullable;

/**
 * The call of Java code that Ruby code is waiting for, if any. Java code holds the runtime's lock,
 * so there is at most one, and plain fields do: a stale thread is never the reader's own.
 */
final class Outcall {
  private @Nullable Context context;
  private @Nullable Thread thread;

  void begin(Context ctx) {
    context = ctx;
    thread = Thread.currentThread();
  }

  void end() {
    thread = null;
  }

  /** The context to call back into Ruby with, if this thread is inside the call. */
  @Nullable Context onThisThread() {
    return Thread.currentThread().equals(thread) ? context : null;
  }

  /** The context that is waiting, on whichever thread. */
  @Nullable Context onAnyThread() {
    return thread == null ? null : context;
  }

  /** Runs Ruby code for the Java code that {@code ctx} is waiting for. */
  @Nullable Object callBack(Context ctx, Work work) {
    try {
      end();
      return work.run(ctx);
    } catch (RaiseException raised) {
      throw RubyError.of(ctx, raised);
    } finally {
      begin(ctx);
    }
  }
}
