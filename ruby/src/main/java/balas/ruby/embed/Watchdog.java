package balas.ruby.embed;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * The thread that looks at a runtime's calls every few milliseconds, since their callers are busy
 * running them. Steady calls cost it nothing. It dozes when they cease, and soon ends, so that a
 * runtime which nobody closes can still be collected.
 */
final class Watchdog {
  private static final long TICK_NANOS = 5_000_000;
  private static final long IDLE_NANOS = 5_000_000_000L;

  private final Runnable round;
  private final BooleanSupplier isCallRunning;

  private volatile boolean called;
  private volatile boolean awake;
  private boolean alive;
  private boolean dismissed;

  Watchdog(Runnable round, BooleanSupplier isCallRunning) {
    this.round = round;
    this.isCallRunning = isCallRunning;
  }

  /** For each call, once it counts as running. */
  void rouse() {
    if (!called) {
      called = true;
    }
    if (!awake) {
      wake();
    }
  }

  private synchronized void wake() {
    if (!alive) {
      Thread.ofPlatform()
          .name("balas-watchdog")
          .daemon()
          .inheritInheritableThreadLocals(false)
          .start(this::watch);
      alive = true;
    }
    awake = true;
    notifyAll();
  }

  synchronized void dismiss() {
    dismissed = true;
    notifyAll();
  }

  private void watch() {
    while (awaitRound()) {
      try {
        round.run();
      } catch (OutOfMemoryError full) {
        // The script gets its own, and the time limit must still be kept.
      }
    }
  }

  private synchronized boolean awaitRound() {
    if (!called) {
      // In this order, a call that begins now either is seen or sees that it must wake us.
      awake = false;
      if (called || isCallRunning.getAsBoolean()) {
        awake = true;
      } else {
        pause(IDLE_NANOS);
      }
    }
    called = false;
    alive = awake && !dismissed;
    if (alive) {
      pause(TICK_NANOS);
    }
    return alive;
  }

  private void pause(long nanos) {
    try {
      if (!dismissed) {
        TimeUnit.NANOSECONDS.timedWait(this, nanos);
      }
    } catch (InterruptedException | OutOfMemoryError early) {
      // An early round does no harm, and a call must never be left unwatched.
    }
  }
}
