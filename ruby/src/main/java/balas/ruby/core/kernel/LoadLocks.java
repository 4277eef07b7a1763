package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.Errand;
import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.runtime.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;

/** Lets one thread at a time load each thing. Used only under the runtime's lock. */
public final class LoadLocks {
  private record Held(Thread owner, Context fiber, CountDownLatch released) {}

  private final Map<Object, Held> held = new HashMap<>();

  /** Waits for any other holder. False if this thread is the holder already. */
  public boolean acquire(Context ctx, Object key) {
    awaitSiblings(ctx, key);
    for (Held other = held.get(key); other != null; other = held.get(key)) {
      if (other.owner().equals(Thread.currentThread())) {
        return false;
      }
      Held awaited = other;
      awaitRelease(ctx, awaited);
    }
    held.put(key, new Held(Thread.currentThread(), ctx, new CountDownLatch(1)));
    return true;
  }

  /** Under a fiber scheduler, waits for any other fiber that holds it, even one of this thread. */
  void awaitSiblings(Context ctx, Object key) {
    while (FiberScheduling.currentScheduler(ctx, NIL) != null
        && held.get(key) instanceof Held other
        && other.fiber() != ctx) {
      Errand.run(ctx, own -> awaitRelease(own, other));
    }
  }

  private static long awaitRelease(Context ctx, Held awaited) {
    return Blocking.run(
        ctx,
        () -> {
          awaited.released().await();
          return 0L;
        });
  }

  public void release(Object key) {
    Objects.requireNonNull(held.remove(key)).released().countDown();
  }

  public boolean isHeldByThisThread(Object key) {
    Held holder = held.get(key);
    return holder != null && holder.owner().equals(Thread.currentThread());
  }

  public boolean isIdle() {
    return held.isEmpty();
  }
}
