package balas.ruby.core.thread;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** A coroutine for a JVM that hides its continuations: a virtual thread that takes turns. */
final class VirtualThreadCoroutine implements Coroutine {
  private final Semaphore inside = new Semaphore(0);
  private final Semaphore outside = new Semaphore(0);
  private @Nullable Runnable unstarted;
  private @Nullable Thread thread;
  private boolean abandoned;

  VirtualThreadCoroutine(Runnable body) {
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
    outside.acquireUninterruptibly();
  }

  @Override
  public StackTraceElement[] frames() {
    return thread == null ? new StackTraceElement[0] : thread.getStackTrace();
  }

  @Override
  public boolean suspend() {
    if (!abandoned) {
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
