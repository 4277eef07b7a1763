package balas.ruby.core.thread;

import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * A coroutine for a JVM that hides its continuations: a virtual thread that takes turns. As an
 * executor it runs a task on the thread that has resumed it, and waits for that.
 */
final class VirtualThreadCoroutine implements Coroutine, Executor {
  private final Semaphore inside = new Semaphore(0);
  private final Semaphore outside = new Semaphore(0);
  private final RuntimeLock.Seat seat;
  private @Nullable Runnable unstarted;
  private @Nullable Thread thread;
  private boolean abandoned;

  /** What the resuming thread is to do, or is doing, for the coroutine. */
  private @Nullable Runnable task;

  VirtualThreadCoroutine(Runnable body, RuntimeLock.Seat seat) {
    this.seat = seat;
    unstarted = body;
  }

  @Override
  public void proceed() {
    Runnable body = unstarted;
    if (body == null) {
      inside.release();
    } else {
      unstarted = null;
      thread =
          Thread.startVirtualThread(
              () -> {
                try {
                  body.run();
                } finally {
                  outside.release();
                }
              });
    }
    for (awaitTurn(); task != null; awaitTurn()) {
      try {
        task.run();
      } finally {
        task = null;
        inside.release();
      }
    }
  }

  private void awaitTurn() {
    while (true) {
      try {
        outside.acquire();
        return;
      } catch (InterruptedException e) {
        seat.interruptedFromOutside();
      }
    }
  }

  @Override
  public void execute(Runnable given) {
    if (task != null) {
      given.run(); // The task has called back, so this is the resuming thread.
      return;
    }
    task = given;
    outside.release();
    inside.acquireUninterruptibly();
  }

  @Override
  public StackTraceElement[] frames() {
    return thread == null ? new StackTraceElement[0] : thread.getStackTrace();
  }

  @Override
  public boolean suspend() {
    if (task != null) {
      return false;
    } else if (!abandoned) {
      outside.release();
      inside.acquireUninterruptibly();
    }
    if (abandoned) {
      throw new Termination(true);
    }
    return true;
  }

  /** Runs it to its end, with each {@link #suspend} throwing. */
  void abandon() {
    abandoned = true;
    if (unstarted == null) {
      proceed();
    }
  }
}
