package balas.cli;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the heap in proportion to what is alive. Left alone, the serial collector of JDK 25 lets
 * its old generation fill with garbage up to the largest heap allowed.
 */
final class HeapKeeper implements Runnable {
  private static final long SLACK_BYTES = 48L << 20;
  private static final long PATIENCE_MILLIS = 500;

  private final ReferenceQueue<Object> collections = new ReferenceQueue<>();

  private HeapKeeper() {}

  static void start() {
    Thread thread = new Thread(new HeapKeeper(), "balas-heap");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    long limit = SLACK_BYTES;
    while (awaitCollection()) {
      long used = used();
      if (used > limit) {
        System.gc();
        long alive = used();
        // While a program builds up its data, collecting finds little.
        limit = Math.max(alive + SLACK_BYTES, alive * (alive > used - used / 4 ? 3 : 2));
      }
    }
  }

  /** A young collection clears the reference, unless it has had to promote it. */
  private boolean awaitCollection() {
    try {
      Reference<Object> sentinel = new WeakReference<>(new Object(), collections);
      collections.remove(PATIENCE_MILLIS);
      Reference.reachabilityFence(sentinel);
    } catch (InterruptedException e) {
      return false;
    } catch (OutOfMemoryError full) {
      // The program gets its own error, and may well free memory and carry on.
      LockSupport.parkNanos(PATIENCE_MILLIS * 1_000_000);
    }
    return true;
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
