package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Interrupts;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.Unwind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How an embedding program ends whatever a runtime is doing. */
public final class Stopping implements Interrupts.Stop {
  /** How long {@code ensure} clauses may run before they are stopped too. */
  public static final long ENSURE_NANOS = 100_000_000;

  /** At how many of its polls a thread is to throw a {@link Termination}. */
  enum Force {
    NONE,
    ONCE,
    ALWAYS
  }

  private final Threads threads;

  public Stopping(RubyRuntime runtime) {
    threads = Threads.of(runtime);
    runtime.interrupts.setStop(this);
  }

  /** Unwinds the main thread, through its {@code ensure} clauses. Any Java thread may call this. */
  public void begin() {
    request(threads.main, Force.ONCE);
  }

  /** Makes each poll of the main thread throw, until {@link #finish}. From any Java thread. */
  public void insist() {
    request(threads.main, Force.ALWAYS);
  }

  /** Ends the other threads, and makes the main one, which calls this, fit to run code again. */
  public void finish(Context ctx) {
    threads.main.stop = Force.NONE;
    Deadline patience = Deadline.after(ENSURE_NANOS);
    for (Force force = Force.ONCE; threads.living.size() > 1; force = Force.ALWAYS) {
      threads.stillborn = force == Force.ALWAYS;
      List<RubyThread> others = new ArrayList<>(threads.living);
      others.remove(threads.main);
      for (RubyThread other : others) {
        request(other, force);
      }
      for (RubyThread other : others) {
        try {
          other.awaitEnd(ctx, force == Force.ONCE ? patience.nanosLeft() : ENSURE_NANOS);
        } catch (Unwind sentMeanwhile) {
          threads.main.stop = Force.NONE;
        }
      }
    }
    threads.stillborn = false;
    threads.main.interrupts.discard();
    cancel();
  }

  /** Makes the main thread fit to run code again, and leaves the others alone. */
  public void cancel() {
    threads.main.stop = Force.NONE;
    threads.main.dying = false;
  }

  /** Ends the fibers that hold a thread. The runtime must run no more code. */
  public void abandonFibers() {
    for (RubyFiber fiber : List.copyOf(threads.fibersOnThreads)) {
      fiber.abandon();
    }
  }

  /** Another thread's long work is ended too, once the main one has waited for it long enough. */
  @Override
  public boolean isDue() {
    RuntimeLock.Seat holder = threads.lock.holder();
    return holder != null
        && (holder.thread().stop != Force.NONE || threads.main.stop == Force.ALWAYS);
  }

  @Override
  public Termination strike() {
    return strike(Objects.requireNonNull(threads.lock.holder()).thread());
  }

  static void request(RubyThread thread, Force force) {
    thread.stop = force;
    thread.threads.lock.alert(thread.seat);
  }

  static Termination strike(RubyThread thread) {
    if (thread.stop == Force.ONCE) {
      thread.stop = Force.NONE;
    } else if (thread.stop == Force.ALWAYS) {
      thread.threads.lock.alert(thread.seat);
    }
    return new Termination(false);
  }
}
