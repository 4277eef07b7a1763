package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.Raising;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** An instance of Thread. */
public final class RubyThread extends RubyBasicObject {
  final Threads threads;
  final RuntimeLock.Seat seat =
      new RuntimeLock.Seat() {
        @Override
        void switching() {
          fiber().swapSpecials();
        }

        @Override
        RubyThread thread() {
          return RubyThread.this;
        }

        @Override
        void interruptedFromOutside() {
          if (RubyThread.this == threads.main && threads.onInterrupt != null) {
            threads.onInterrupt.run();
          }
        }
      };
  final PendingInterrupts interrupts = new PendingInterrupts();

  /** Those of its mutexes that others wait for, and must be told of if it ends. */
  final SequencedSet<RubyMutex> contendedMutexes = new LinkedHashSet<>();

  final Map<RubySymbol, Object> variables = new LinkedHashMap<>();

  /** The fiber that runs when this thread does. Null until the thread is started. */
  @Nullable RubyFiber fiber;

  @Nullable RubyThreadGroup group;
  @Nullable Thread javaThread;
  @Nullable SourceLocation location;
  @Nullable RubyException failure;
  @Nullable Object scheduler;
  Object value = NIL;
  Object name = NIL;
  Object nativeId = NIL;
  int priority;
  boolean abortOnException;
  boolean reportOnException;
  boolean alive;

  /** Whether a kill has struck, after which another does nothing. */
  boolean dying;

  /**
   * Whether it is in a sleep that only another thread can end, and so counts towards a deadlock.
   */
  boolean needsWaking;

  boolean sleepsForever;

  /** What the embedding program has asked for. No mask holds it back. */
  volatile Stopping.Force stop = Stopping.Force.NONE;

  private final WaitQueue joiners = new WaitQueue();
  private final RubyFiber root;
  private boolean wokenUp;

  RubyThread(Shape shape, Threads threads) {
    super(shape);
    this.threads = threads;
    this.root = RubyFiber.rootOf(this);
  }

  public static RubyThread current(Context ctx) {
    return RubyFiber.current(ctx).thread();
  }

  void begin(Context own, RubyThreadGroup firstGroup) {
    root.context = own;
    own.fiber = root;
    fiber = root;
    group = firstGroup;
    reportOnException = threads.reportOnException;
    alive = true;
    threads.living.add(this);
  }

  void end(Context ctx) {
    alive = false;
    threads.living.remove(this);
    interrupts.discard();
    root().state = RubyFiber.State.TERMINATED;
    while (!contendedMutexes.isEmpty()) {
      contendedMutexes.getLast().release(ctx);
    }
    joiners.wakeAll(ctx, this);
  }

  RubyFiber root() {
    return root;
  }

  RubyFiber fiber() {
    return Objects.requireNonNull(fiber);
  }

  RubyThreadGroup group() {
    return Objects.requireNonNull(group);
  }

  boolean isAsleep() {
    RuntimeLock.State state = seat.state;
    return state == RuntimeLock.State.SLEEPING || state == RuntimeLock.State.OUTSIDE;
  }

  /** False if the time ran out first. */
  boolean awaitEnd(Context ctx, long nanos) {
    Deadline deadline = Deadline.after(nanos);
    while (alive) {
      if (!joiners.await(ctx, this, deadline)) {
        return !alive;
      }
    }
    return true;
  }

  /** Sends an exception or a {@link Termination}. */
  void interrupt(Object interrupt) {
    interrupts.add(interrupt);
    threads.lock.alert(seat);
  }

  void kill() {
    if (alive && !dying) {
      interrupt(new Termination(false));
    }
  }

  /**
   * Runs signal handlers, and throws what was sent to this thread, which must be the current one.
   */
  void checkInterrupts(Context ctx, boolean blocking) {
    if (seat.alerted) {
      seat.alerted = false;
      if (this == threads.main) {
        threads.signals.runPending(ctx);
        if (threads.chore != null) {
          threads.chore.accept(ctx);
        }
      }
    }
    if (stop != Stopping.Force.NONE) {
      throw Stopping.strike(this);
    }
    Object interrupt = interrupts.take(ctx, blocking);
    if (interrupt == null) {
      if (blocking && !interrupts.isEmpty()) {
        FiberScheduling.giveWay(ctx);
      }
      return;
    } else if (interrupt instanceof Termination termination) {
      dying = true;
      interrupts.discard();
      throw termination;
    } else if (!interrupts.isEmpty()) {
      threads.lock.alert(seat);
    }
    throw Raising.prepare(ctx, Raising.makeException(ctx, Arguments.of(interrupt)));
  }

  /** Ends a {@link #sleep}. */
  void wakeUp() {
    wokenUp = true;
    threads.lock.wake(seat);
  }

  /** Sleeps until {@link #wakeUp}, and returns false if the deadline comes first. */
  boolean sleep(Context ctx, Deadline deadline, boolean deadlocks) {
    wokenUp = false;
    checkInterrupts(ctx, true);
    while (!wokenUp) {
      doze(ctx, deadline, deadlocks);
      checkInterrupts(ctx, true);
      if (!wokenUp && deadline.hasPassed()) {
        return false;
      }
    }
    return true;
  }

  /** One spell without the lock, which anything may cut short. */
  void doze(Context ctx, Deadline deadline, boolean deadlocks) {
    sleepsForever = deadline.isNever();
    needsWaking = deadlocks && sleepsForever;
    try {
      if (needsWaking) {
        threads.checkDeadlock(ctx, this);
      }
      if (this == threads.main) {
        javaThread = Thread.currentThread();
      }
      threads.lock.sleep(seat, deadline.nanosLeft());
    } finally {
      needsWaking = false;
      sleepsForever = false;
    }
  }
}
