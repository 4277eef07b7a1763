package balas.ruby.core.thread;

import balas.ruby.host.Waker;
import balas.ruby.runtime.Interrupts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The lock that lets one thread of a runtime run at a time. It passes straight from thread to
 * thread, first come first served, and a sleeper that is woken joins the line without running.
 */
final class RuntimeLock {
  /** In place of a timeout. */
  static final long FOREVER = Long.MAX_VALUE;

  private static final long TIME_SLICE_NANOS = 50_000_000;

  /** Where a thread is, as far as the lock is concerned. */
  enum State {
    RUNNING,
    READY,
    SLEEPING,
    /** In a {@link Blocking} action. */
    OUTSIDE
  }

  /** One Ruby thread's dealings with the lock. */
  abstract static class Seat {
    volatile State state = State.READY;

    /** Whether the thread has an interrupt to look at. It does not go to sleep while it has. */
    volatile boolean alerted;

    private @Nullable Thread waiter;
    private @Nullable Runnable wake;
    private boolean once;

    /** Runs just after the thread gets the lock, and just before it gives it up. */
    abstract void switching();

    abstract RubyThread thread();

    /** Its Java thread's interrupt status was set by someone else, and has been cleared. */
    abstract void interruptedFromOutside();

    /** Whether the runtime itself may have interrupted its Java thread, to end a wait. */
    private boolean isBeingWoken() {
      return state == State.OUTSIDE
          && (alerted || (wake instanceof Waker waker && waker.hasInterrupted()));
    }
  }

  private final Interrupts interrupts;
  private final Deque<Seat> line = new ArrayDeque<>();
  private volatile @Nullable Seat holder;
  private long turns;
  private int guests;
  private boolean ticking;
  private volatile boolean overdue;

  RuntimeLock(Interrupts interrupts, Seat first) {
    this.interrupts = interrupts;
    first.state = State.RUNNING;
    holder = first;
  }

  @Nullable Seat holder() {
    return holder;
  }

  /**
   * Gets and returns a Java thread, which must {@link #awaitTurn} first and {@link #leave} last.
   */
  synchronized Thread admit(Seat seat, Supplier<Thread> carrier) {
    if (!ticking) {
      interrupts.startPolling();
      Thread.ofPlatform().name("balas-timer").daemon().start(this::tick);
      ticking = true;
    }
    Thread javaThread = carrier.get();
    guests++;
    seat.waiter = javaThread;
    enqueue(seat);
    return javaThread;
  }

  synchronized void leave(Seat seat) {
    guests--;
    giveUp(seat);
  }

  /** Whether the running thread has used up its slice while others wait. */
  boolean isOverdue() {
    return overdue;
  }

  /** Lets the threads that are ready run first. */
  void pass(Seat seat) {
    synchronized (this) {
      if (line.isEmpty()) {
        return;
      }
      seat.waiter = Thread.currentThread();
      enqueue(seat);
      giveUp(seat);
    }
    awaitTurn(seat);
  }

  /** Returns, holding the lock again, once the seat is woken or alerted or the time is up. */
  void sleep(Seat seat, long nanos) {
    synchronized (this) {
      if (seat.alerted) {
        return;
      }
      seat.waiter = Thread.currentThread();
      seat.state = State.SLEEPING;
      giveUp(seat);
    }
    if (nanos != FOREVER) {
      long start = System.nanoTime();
      for (long left = nanos;
          left > 0 && seat.state == State.SLEEPING;
          left = nanos - (System.nanoTime() - start)) {
        LockSupport.parkNanos(left);
        clearInterrupt(seat);
      }
      wake(seat);
    }
    awaitTurn(seat);
  }

  synchronized void wake(Seat seat) {
    if (seat.state == State.SLEEPING) {
      enqueue(seat);
    }
  }

  /** For {@code Thread#wakeup}, which also ends an action that is run only once. */
  synchronized void rouse(Seat seat) {
    if (seat.state == State.OUTSIDE && seat.once) {
      Objects.requireNonNull(seat.wake).run();
    }
  }

  /** Makes a thread look at its interrupts soon, wherever it is. Any Java thread may call this. */
  synchronized void alert(Seat seat) {
    seat.alerted = true;
    if (seat.state == State.RUNNING) {
      interrupts.request();
    } else if (seat.state == State.OUTSIDE) {
      Objects.requireNonNull(seat.wake).run();
    } else {
      wake(seat);
    }
  }

  /** Gives up the lock until {@link #comeBack}, unless there is an interrupt to look at first. */
  synchronized boolean stepOut(Seat seat, Runnable wake) {
    if (seat.alerted) {
      return false;
    }
    stepOutAnyway(seat, wake);
    seat.once = false;
    return true;
  }

  synchronized void stepOutAnyway(Seat seat, Runnable wake) {
    seat.wake = wake;
    seat.once = true;
    seat.state = State.OUTSIDE;
    giveUp(seat);
    if (seat.alerted) {
      wake.run();
    }
  }

  void comeBack(Seat seat) {
    boolean fromOutside;
    synchronized (this) {
      fromOutside = Thread.interrupted() && !seat.isBeingWoken();
      seat.waiter = Thread.currentThread();
      enqueue(seat);
    }
    if (fromOutside) {
      seat.interruptedFromOutside();
    }
    awaitTurn(seat);
  }

  /** Whether the seat's Java thread has an interrupt status that the runtime did not set. */
  synchronized boolean isInterruptedFromOutside(Seat seat, Thread javaThread) {
    return javaThread.isInterrupted() && !seat.isBeingWoken();
  }

  private static void clearInterrupt(Seat seat) {
    if (Thread.interrupted()) {
      seat.interruptedFromOutside();
    }
  }

  void awaitTurn(Seat seat) {
    while (seat.state != State.RUNNING) {
      LockSupport.park();
      clearInterrupt(seat);
    }
    seat.switching();
    if (seat.alerted) {
      interrupts.request();
    }
  }

  private void enqueue(Seat seat) {
    seat.state = State.READY;
    line.add(seat);
    if (holder == null) {
      handOver();
    }
  }

  private void giveUp(Seat seat) {
    seat.switching();
    handOver();
  }

  private void handOver() {
    Seat next = line.poll();
    holder = next;
    overdue = false;
    turns++;
    if (next != null) {
      next.state = State.RUNNING;
      if (next.waiter != Thread.currentThread()) {
        LockSupport.unpark(next.waiter);
      }
    }
  }

  private void tick() {
    long turnsSeen = -1;
    while (true) {
      synchronized (this) {
        if (guests == 0) {
          ticking = false;
          return;
        } else if (turns == turnsSeen && !line.isEmpty()) {
          overdue = true;
          interrupts.request();
        }
        turnsSeen = turns;
      }
      LockSupport.parkNanos(TIME_SLICE_NANOS);
    }
  }
}
