package balas.ruby.embed;

import balas.ruby.runtime.Context;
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
}
