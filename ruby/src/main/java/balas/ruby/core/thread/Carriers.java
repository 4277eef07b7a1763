package balas.ruby.core.thread;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The Java threads that run Ruby's. Starting one costs more than all else in a short Ruby thread,
 * so one that is done waits a moment for another.
 */
final class Carriers {
  private static final long STACK_BYTES = 64L << 20;
  private static final long LINGER_NANOS = 100_000_000;

  /** An embedder's Java code may rely on its thread-locals being new. */
  private final boolean reuses;

  private final SequencedMap<Thread, Carrier> idle = new LinkedHashMap<>();

  Carriers(boolean reuses) {
    this.reuses = reuses;
  }

  /**
   * Returns the Java thread that will run {@code work} and then {@code parting}. It may not begin
   * until it is unparked. It is on offer again before the parting, for whoever that wakes.
   */
  synchronized Thread assign(Runnable work, Runnable parting) {
    Job job = new Job(work, parting);
    if (!idle.isEmpty()) {
      idle.lastEntry().getValue().next = job;
      return idle.pollLastEntry().getKey();
    }
    Carrier carrier = new Carrier();
    carrier.next = job;
    return Thread.ofPlatform().name("balas-thread").daemon().stackSize(STACK_BYTES).start(carrier);
  }

  private record Job(Runnable work, Runnable parting) {}

  private final class Carrier implements Runnable {
    volatile @Nullable Job next;

    @Override
    public void run() {
      while (runNext() && reuses) {
        linger();
      }
    }

    private boolean runNext() {
      Job job = next;
      if (job == null) {
        return false;
      }
      next = null;
      try {
        job.work.run();
        if (reuses) {
          synchronized (Carriers.this) {
            idle.put(Thread.currentThread(), this);
          }
        }
      } finally {
        job.parting.run();
      }
      return true;
    }

    private void linger() {
      long start = System.nanoTime();
      for (long left = LINGER_NANOS;
          left > 0 && next == null;
          left = LINGER_NANOS - (System.nanoTime() - start)) {
        Thread.interrupted();
        LockSupport.parkNanos(left);
      }
      synchronized (Carriers.this) {
        idle.remove(Thread.currentThread());
      }
    }
  }
}
