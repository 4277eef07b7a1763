package balas.ruby.embed;

import balas.ruby.core.thread.Threads;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.ErrorClass;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a runtime within its own limit on memory, by its {@link Footprint}, and from filling the
 * JVM's heap, by a {@link HeapWatch}. A script gets NoMemoryError first, and is stopped if it goes
 * on. A runtime that call after call keeps too much is given up.
 */
final class MemoryLimits {
  private static final int RESERVE_BYTES = 1 << 20;
  private static final long EMBEDDERS_BYTES = Math.min(HeapWatch.MOST / 12, 32 << 20);
  private static final int PIECE_BYTES = 1 << 15;
  private static final int CHANCES_PER_LOOK = 16;
  private static final int TURNS_PER_POLL = 16;
  private static final int MAX_FAILED_AUDITS = 3;

  /** What a runtime may keep between calls while the heap is nearly full. */
  private static final long SHARE_OF_FULL_HEAP = Math.max(HeapWatch.MOST / 16, 8 << 20);

  private final RubyRuntime runtime;
  private final Threads threads;
  private final long limit;

  /** Guards itself and the two fields after it. */
  private final HeapWatch heap = new HeapWatch();

  private @Nullable Call warnedOfHeap;
  private boolean reserved;

  /**
   * Held during a call that allocates much, and the embedder's afterwards, in case the script fills
   * the heap between two looks.
   */
  private volatile byte @Nullable [][] embeddersShare;

  /** The watchdog's own. */
  private long allocatedByAll = -1;

  private volatile boolean collecting;
  private volatile boolean heapFilled;

  // The call that is to get NoMemoryError at its next poll, and the one to be measured there.
  private volatile @Nullable Call toStarve;
  private volatile @Nullable Call toAudit;

  /** Bytes that may be allocated before the footprint is measured again. */
  private final AtomicLong credit;

  /** The count of allocated bytes, for the caller, up to which the credit has been charged. */
  private long charged;

  private volatile long nextAuditAt = System.nanoTime();

  // For the thread that holds the runtime's lock.
  private boolean warnedOfLimit;
  private int failedAudits;
  private int chances;

  MemoryLimits(RubyRuntime runtime, long limit) {
    this.runtime = runtime;
    this.threads = Threads.of(runtime);
    this.limit = limit;
    this.credit = new AtomicLong(limit);
    if (isLimited()) {
      // Or else each measuring would discard the compiled code that is running.
      runtime.interrupts.startPolling();
    }
  }

  private boolean isLimited() {
    return limit != Runner.NO_LIMIT;
  }

  void checkUsable() {
    if (failedAudits >= MAX_FAILED_AUDITS) {
      throw RubyError.outOfMemory("the runtime has kept too much memory, and must be closed");
    }
  }

  void begin(Call call) {
    if (isLimited()) {
      warnedOfLimit = false;
      synchronized (call) {
        charged = Allocations.by(call.caller);
      }
    }
  }

  /** A round of the watchdog. */
  void watch(@Nullable Call call) {
    boolean suspect = lookAtHeap(call);
    if (isLimited()) {
      chargeOtherThreads(call);
      if (call != null && charge(call) < 0 && System.nanoTime() - nextAuditAt >= 0) {
        toAudit = call;
      }
    }
    if (call == null) {
      return;
    } else if (suspect && heap.isRising()) {
      watchClosely(call);
    } else if (call.equals(toStarve) || call.equals(toAudit)) {
      call.ask(threads, ctx -> atPoll(ctx, call));
    }
  }

  /** Returns whether the call has allocated much. */
  private boolean lookAtHeap(@Nullable Call call) {
    synchronized (heap) {
      if (heap.isSuspicious(call) && collect(call)) {
        heapFilled = true;
        if (call != null && heap.suspectsCall()) {
          strikeForHeap(call);
        }
      } else if (!heap.hasRoom()) {
        // The JVM's own error has taken the reserve. Some collectors give up well short of the
        // brim.
        if (reserved
            && runtime.memoryReserve == null
            && call != null
            && call.equals(warnedOfHeap)) {
          call.stopForMemory();
        }
      } else {
        warnedOfHeap = null;
        if (heap.suspectsCall() && runtime.memoryReserve == null) {
          runtime.memoryReserve = new byte[RESERVE_BYTES];
        }
        if (call == null) {
          embeddersShare = null;
        } else if (embeddersShare == null && heap.suspectsCall() && heap.isPartlyFull()) {
          embeddersShare = new byte[(int) (EMBEDDERS_BYTES / PIECE_BYTES)][PIECE_BYTES];
        }
      }
      return heap.suspectsCall();
    }
  }

  /** A concurrent collector would let the script go on meanwhile, so it waits at its next poll. */
  private boolean collect(@Nullable Call call) {
    collecting = true;
    try {
      if (call != null && heap.suspectsCall()) {
        watchClosely(call);
      }
      return heap.hasGrown();
    } finally {
      collecting = false;
    }
  }

  private void strikeForHeap(Call call) {
    call.markStarved();
    if (call.equals(warnedOfHeap)) {
      call.stopForMemory();
    } else {
      warnedOfHeap = call;
      reserved = runtime.memoryReserve != null;
      toStarve = call;
    }
  }

  /**
   * A script can fill the last third of a small heap before a busy machine runs the watchdog again.
   * So while the heap rises, the script's own thread looks at it.
   */
  private void watchClosely(Call call) {
    if (runtime.interrupts.quiet() != null) {
      runtime.interrupts.startPolling();
    }
    call.ask(
        threads,
        new Consumer<>() {
          @Override
          public void accept(Context ctx) {
            if (collecting || heap.isRising()) {
              ctx.pollCountdown = TURNS_PER_POLL;
              call.ask(threads, this);
              lookNowAndThen(call);
            }
            atPoll(ctx, call);
          }
        });
  }

  private void lookNowAndThen(@Nullable Call call) {
    if (collecting || ++chances % CHANCES_PER_LOOK == 0) {
      lookAtHeap(call);
    }
  }

  private void atPoll(Context ctx, Call call) {
    if (call.equals(toStarve)) {
      toStarve = null;
      throw ctx.errors.raise(ErrorClass.NO_MEMORY_ERROR, "the heap is nearly full");
    } else if (call.equals(toAudit)) {
      toAudit = null;
      auditDuring(ctx, call);
    }
  }

  /** Ruby's other threads and fibers have no count of their own, so the whole JVM's stands in. */
  private void chargeOtherThreads(@Nullable Call call) {
    Threads.Running now = call == null ? null : threads.running();
    long before = allocatedByAll;
    allocatedByAll = now != null && now.context() != runtime.mainContext ? Allocations.byAll() : -1;
    if (before >= 0 && allocatedByAll >= 0) {
      credit.addAndGet(before - allocatedByAll);
    }
  }

  /** Returns the credit that is left. */
  private long charge(Call call) {
    synchronized (call) {
      if (call.hasEnded() && !call.caller.equals(Thread.currentThread())) {
        return credit.get();
      }
      long before = charged;
      charged = Allocations.by(call.caller);
      return credit.addAndGet(Math.min(before - charged, 0));
    }
  }

  private void auditDuring(Context ctx, Call call) {
    if (audit(call, limit)) {
      warnedOfLimit = false;
      return;
    }
    call.markStarved();
    if (warnedOfLimit) {
      call.stopForMemory();
    } else {
      warnedOfLimit = true;
      throw ctx.errors.raise(
          ErrorClass.NO_MEMORY_ERROR, "the memory limit of " + limit + " bytes is reached");
    }
  }

  /** Whether what the runtime keeps, now that the call has ended, is allowed. */
  boolean end(Call call) {
    if (embeddersShare != null) {
      embeddersShare = null;
    }
    if (collecting || heap.isRising()) {
      lookNowAndThen(null);
    }
    boolean tight = heapFilled;
    boolean due = isLimited() && (charge(call) < 0 || call.wasStarved());
    if (!tight && !due) {
      return true;
    }
    heapFilled = false;
    boolean fits = audit(call, tight ? Math.min(limit, SHARE_OF_FULL_HEAP) : limit);
    failedAudits = fits ? 0 : failedAudits + 1;
    return fits;
  }

  private boolean audit(Call call, long allowed) {
    long start = System.nanoTime();
    long held = Footprint.of(runtime, allowed);
    long end = System.nanoTime();
    nextAuditAt = end + (end - start);
    if (isLimited()) {
      charge(call); // What measuring has allocated is not the script's.
      credit.set(Math.max(limit - held, limit / 2));
    }
    return held <= allowed;
  }

  /** The JVM's counts, whose classes load only for a runtime that has a limit. */
  private static final class Allocations {
    private static final com.sun.management.ThreadMXBean THREADS =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** A virtual thread has no count. */
    static long by(Thread thread) {
      return thread.isVirtual() ? byAll() : THREADS.getThreadAllocatedBytes(thread.threadId());
    }

    static long byAll() {
      return THREADS.getTotalThreadAllocatedBytes();
    }
  }
}
