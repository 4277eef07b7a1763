package balas.ruby.core.memory;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Reports watched objects as they are collected.
 *
 * <p>One that outlives a young collection may stay until the heap is full, and its file with it. So
 * when many have, this asks for a full collection, unless the heap is an embedder's.
 */
final class FinalizerWatcher implements Runnable {
  private static final int SURVIVORS_WORTH_COLLECTING = 64;

  /** The wait before a full collection is so many times as long as the last one took. */
  private static final int REST = 10;

  private static final long FIRST_REST_NANOS = 200_000_000;

  /** Is put in the queue only to wake the thread. */
  private static final class Nudge extends WeakReference<Object> {
    Nudge(ReferenceQueue<Object> queue) {
      super(queue, queue);
    }
  }

  private final ReferenceQueue<Object> collected;
  private final Consumer<Reference<?>> report;
  private final boolean ownsHeap;

  /** Watched since the last full collection, less those collected since. */
  private final AtomicInteger survivors = new AtomicInteger();

  FinalizerWatcher(
      ReferenceQueue<Object> collected, Consumer<Reference<?>> report, boolean ownsHeap) {
    this.collected = collected;
    this.report = report;
    this.ownsHeap = ownsHeap;
  }

  void countWatch() {
    if (survivors.incrementAndGet() == SURVIVORS_WORTH_COLLECTING && ownsHeap) {
      new Nudge(collected).enqueue();
    }
  }

  @Override
  public void run() {
    long rest = FIRST_REST_NANOS;
    try {
      while (true) {
        pass(collected.remove());
        while (isWorthCollecting()) {
          passFor(rest);
          if (isWorthCollecting()) {
            survivors.set(0);
            long start = System.nanoTime();
            System.gc();
            rest = REST * (System.nanoTime() - start);
          }
        }
      }
    } catch (InterruptedException ended) {
      // The runtime has run the rest.
    }
  }

  private boolean isWorthCollecting() {
    return ownsHeap && survivors.get() >= SURVIVORS_WORTH_COLLECTING;
  }

  private void passFor(long nanos) throws InterruptedException {
    long end = System.nanoTime() + nanos;
    for (long left = nanos; left > 0; left = end - System.nanoTime()) {
      Reference<?> next = collected.remove(1 + TimeUnit.NANOSECONDS.toMillis(left));
      if (next != null) {
        pass(next);
      }
    }
  }

  private void pass(Reference<?> reference) {
    if (!(reference instanceof Nudge)) {
      survivors.updateAndGet(count -> Math.max(0, count - 1));
      report.accept(reference);
    }
  }
}
