package balas.ruby.embed;

import balas.ruby.core.thread.Stopping;
import balas.ruby.core.thread.Threads;
import balas.ruby.runtime.Context;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A call from Java that is under way, and the stopping of it, which any thread may ask for. */
final class Call {
  private static final String OUT_OF_MEMORY = "failed to allocate memory";

  final Thread caller = Thread.currentThread();
  private final long startedAt = System.nanoTime();
  private final Stopping stopping;

  private @Nullable String stopReason;
  private long stoppedAt;
  private boolean ended;
  private boolean interrupted;
  private boolean starved;

  Call(Stopping stopping) {
    this.stopping = stopping;
  }

  synchronized void stop(String reason) {
    if (stopReason == null && !ended) {
      stopReason = reason;
      stoppedAt = System.nanoTime();
      stopping.begin();
    }
  }

  /** For the caller's interrupt status, which Ruby's waits clear, and which it gets back. */
  synchronized void interrupt() {
    interrupted = true;
    stop("interrupted");
  }

  synchronized boolean wasInterrupted() {
    return interrupted;
  }

  /** Stops the call if it is late, and its {@code ensure} clauses if they are. */
  synchronized void checkClock(long limitNanos) {
    long now = System.nanoTime();
    if (stopReason == null) {
      if (now - startedAt >= limitNanos) {
        stop("time limit exceeded");
      }
    } else if (!ended && now - stoppedAt >= Stopping.ENSURE_NANOS) {
      stopping.insist();
    }
  }

  /** Has the thread that runs do something soon, unless the call ends first. */
  synchronized void ask(Threads threads, Consumer<Context> errand) {
    if (!ended) {
      threads.setErrand(errand);
    }
  }

  /** For a script that has had NoMemoryError and goes on taking more. */
  void stopForMemory() {
    stop(OUT_OF_MEMORY);
  }

  synchronized void markStarved() {
    starved = true;
  }

  /** Whether a limit on memory has struck. */
  synchronized boolean wasStarved() {
    return starved;
  }

  /** From now on it cannot be stopped. Says whether it was. */
  synchronized boolean end() {
    ended = true;
    return stopReason != null;
  }

  synchronized boolean hasEnded() {
    return ended;
  }

  /** For a call that was stopped. */
  synchronized RubyError error() {
    String reason = Objects.requireNonNull(stopReason);
    return RubyError.stopped(
        reason.equals(OUT_OF_MEMORY) ? RubyError.NO_MEMORY : "Interrupt", reason);
  }
}
