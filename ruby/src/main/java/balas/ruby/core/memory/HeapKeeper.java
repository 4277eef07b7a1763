package balas.ruby.core.memory;

import balas.ruby.core.thread.Threads;
import balas.ruby.runtime.RubyRuntime;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the heap in proportion to what is alive. Left alone, the serial collector of JDK 25 lets
 * its old generation fill with garbage up to the largest heap allowed. And when what is alive fills
 * that, it collects again and again for a minute, and then leaves no room to report the error.
 */
public final class HeapKeeper implements Runnable {
  private static final long SLACK_BYTES = 48L << 20;

  /** More than a survivor space, where a full collection may leave the room but nothing is made. */
  private static final int RESERVE_BYTES = 6 << 20;

  private static final long PATIENCE_MILLIS = 500;

  private final ReferenceQueue<Object> collections = new ReferenceQueue<>();

  private final Nursery nursery = new Nursery();
  private final @Nullable RubyRuntime runtime;
  private final @Nullable Threads threads;

  private HeapKeeper(@Nullable RubyRuntime runtime) {
    this.runtime = runtime;
    this.threads = runtime == null ? null : Threads.of(runtime);
  }

  /** For a process that is Balas's own. The runtime, if there is one, hears of a full heap. */
  public static void start(@Nullable RubyRuntime runtime) {
    Thread thread = new Thread(new HeapKeeper(runtime), "balas-heap");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    long most = Runtime.getRuntime().maxMemory();
    // With less room than the young generation takes, every collection is a full one.
    long ceiling = most - most / 7;
    long limit = SLACK_BYTES;
    long settled = 0;
    while (true) {
      try {
        awaitCollection();
        nursery.review();
        long used = used();
        if (used < ceiling) {
          settled = 0;
          keepReserve(used);
        }
        if (used > Math.min(limit + nursery.extraBytes() / 2, Math.max(ceiling, settled))) {
          System.gc();
          long alive = used();
          // While a program builds up its data, collecting finds little.
          limit = Math.max(alive + SLACK_BYTES, alive * (alive > used - used / 8 ? 3 : 2));
          settled = alive + (most - alive) / 2;
          if (threads != null && alive > ceiling) {
            threads.starve();
          }
        }
      } catch (InterruptedException e) {
        return;
      } catch (OutOfMemoryError full) {
        // The program gets its own error, and may well free memory and carry on.
        LockSupport.parkNanos(PATIENCE_MILLIS * 1_000_000);
      }
    }
  }

  private void keepReserve(long used) {
    if (runtime != null && runtime.memoryReserve == null && used > SLACK_BYTES) {
      runtime.memoryReserve = new byte[RESERVE_BYTES];
    }
  }

  /** A young collection clears the reference, unless it has had to promote it. */
  private void awaitCollection() throws InterruptedException {
    Reference<Object> sentinel = new WeakReference<>(new Object(), collections);
    collections.remove(PATIENCE_MILLIS);
    Reference.reachabilityFence(sentinel);
  }

  static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
