package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/**
 * Lets one fiber at a time through a builtin that may wait midway. Unlike a Mutex it lets that
 * fiber in again, as a signal's handler needs.
 */
public final class Turn {
  private @Nullable RubyFiber holder;
  private @Nullable WaitQueue waiting;

  public boolean isTaken() {
    return holder != null;
  }

  /** {@code blocker} is for a fiber scheduler. */
  public void during(Context ctx, Object blocker, Runnable action) {
    RubyFiber fiber = RubyFiber.current(ctx);
    if (holder == fiber) {
      action.run();
      return;
    }
    while (holder != null) {
      waiting = waiting != null ? waiting : new WaitQueue();
      waiting.await(ctx, blocker, Deadline.NEVER);
    }
    holder = fiber;
    try {
      action.run();
    } finally {
      holder = null;
      if (waiting != null) {
        waiting.wakeOne(ctx, blocker);
      }
    }
  }
}
