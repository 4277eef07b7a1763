package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The fibers that wait for one thing, oldest first. A waiter tests its condition when it returns.
 */
public final class WaitQueue {
  /** Each with the scheduler that it began to wait through, or nil. */
  private final Map<RubyFiber, Object> waiters = new LinkedHashMap<>();

  private int waiting;

  /** Counts those that have been woken and have not yet run. */
  int size() {
    return waiting;
  }

  /** False if the deadline came before a wake. {@code blocker} is for a fiber scheduler. */
  boolean await(Context ctx, Object blocker, Deadline deadline) {
    return await(ctx, blocker, deadline, true);
  }

  boolean await(Context ctx, Object blocker, Deadline deadline, boolean interruptible) {
    RubyFiber fiber = RubyFiber.current(ctx);
    boolean returned = false;
    enter(fiber);
    try {
      Object scheduler = fiber.scheduler();
      if (scheduler != null) {
        ctx.send(scheduler, "block", blocker, deadline.secondsLeft());
      } else if (interruptible) {
        sleep(ctx, fiber, deadline);
      } else {
        sleepThroughInterrupts(ctx, fiber);
      }
      returned = true;
      return !waiters.containsKey(fiber) || !deadline.hasPassed();
    } finally {
      // A wake that an interrupted waiter cannot use goes to the next.
      if (leave(fiber) && !returned) {
        wakeOne(ctx, blocker);
      }
    }
  }

  private void sleep(Context ctx, RubyFiber fiber, Deadline deadline) {
    RubyThread thread = fiber.thread();
    thread.checkInterrupts(ctx, true);
    while (waiters.containsKey(fiber) && !deadline.hasPassed()) {
      thread.doze(ctx, deadline, true);
      thread.checkInterrupts(ctx, true);
    }
  }

  private void sleepThroughInterrupts(Context ctx, RubyFiber fiber) {
    RubyThread thread = fiber.thread();
    while (waiters.containsKey(fiber)) {
      thread.seat.alerted = false;
      thread.doze(ctx, Deadline.NEVER, false);
    }
    thread.threads.lock.alert(thread.seat);
  }

  void enter(RubyFiber fiber) {
    waiters.put(fiber, Values.orNil(fiber.scheduler()));
    waiting++;
  }

  /** Whether the fiber was woken. */
  boolean leave(RubyFiber fiber) {
    waiting--;
    return waiters.remove(fiber) == null;
  }

  void wakeOne(Context ctx, Object blocker) {
    if (waiters.isEmpty()) {
      return;
    }
    RubyFiber fiber = waiters.keySet().iterator().next();
    Object scheduler = Values.orNil(waiters.remove(fiber));
    if (scheduler != NIL) {
      ctx.send(scheduler, "unblock", blocker, fiber);
    } else {
      fiber.thread().wakeUp();
    }
  }

  void wakeAll(Context ctx, Object blocker) {
    for (int left = waiters.size(); left > 0; left--) {
      wakeOne(ctx, blocker);
    }
  }
}
