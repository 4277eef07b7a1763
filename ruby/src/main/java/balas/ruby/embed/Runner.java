package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.boot.Engine;
import balas.ruby.core.io.OpenStreams;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Stopping;
import balas.ruby.core.thread.Termination;
import balas.ruby.core.thread.Threads;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Interrupts;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.error.RaiseException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs calls one at a time, each on its caller's thread, which is Ruby's main thread for so long.
 * That makes a call cheap, and gives the Java code that it reaches the caller's locks and
 * thread-locals. A {@link Watchdog} keeps the limits.
 */
final class Runner {
  static final long NO_LIMIT = Long.MAX_VALUE;

  /** How long past the time limit {@link #close} waits for code that does not poll. */
  private static final long PATIENCE_NANOS = 1_000_000_000;

  private final Engine engine;
  private final Outcall outcall;
  private final Threads threads;
  private final OpenStreams streams;
  private final Stopping stopping;
  private final MemoryLimits memory;
  private final long limitNanos;
  private final Set<RubySymbol> symbols = Collections.newSetFromMap(new WeakHashMap<>());
  private final ReentrantLock gate = new ReentrantLock(true);
  private final AtomicBoolean closed = new AtomicBoolean();
  private final Watchdog watchdog;
  private volatile @Nullable Call running;

  Runner(Engine engine, Outcall outcall, long limitNanos, long limitBytes) {
    this.engine = engine;
    this.outcall = outcall;
    this.limitNanos = limitNanos;
    threads = Threads.of(engine.runtime);
    streams = OpenStreams.of(engine.runtime);
    stopping = new Stopping(engine.runtime);
    memory = new MemoryLimits(engine.runtime, limitBytes);
    watchdog = new Watchdog(this::watch, () -> running != null);
    threads.onInterrupt = () -> withRunning(Call::interrupt);
  }

  boolean isCallersThread() {
    return gate.isHeldByCurrentThread();
  }

  /** Whether a limit on memory has struck the call that is running. */
  boolean isStarved() {
    Call call = running;
    return call != null && call.wasStarved();
  }

  @Nullable Object run(Work work) {
    if (isCallersThread()) {
      return callBack(work);
    }
    checkOpen();
    try {
      gate.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw RubyError.stopped("Interrupt", "interrupted");
    }
    try {
      if (closed.get()) {
        throw RubyError.stopped("Interrupt", "closed");
      }
      memory.checkUsable();
      return asMainThread(work, false);
    } finally {
      gate.unlock();
    }
  }

  private void checkOpen() {
    if (closed.get()) {
      throw new IllegalStateException("the Ruby runtime is closed");
    }
  }

  /** A fiber's compiled code may still have an earlier caller's thread for the current one. */
  private @Nullable Object callBack(Work work) {
    Context waiting = outcall.onAnyThread();
    if (waiting == null || !threads.isMain(waiting)) {
      throw new IllegalStateException("a Ruby runtime cannot be called by its own streams");
    }
    return outcall.callBack(waiting, work);
  }

  private @Nullable Object asMainThread(Work work, boolean closing) {
    Context ctx = engine.runtime.mainContext;
    Interrupts othersInterrupts = LongWork.exchange(ctx.interrupts);
    Set<RubySymbol> othersSymbols = RubySymbol.confineTo(symbols);
    Call call = new Call(stopping);
    try {
      memory.begin(call);
      running = call;
      watchdog.rouse();
      if (!closing && closed.get()) {
        call.stop("closed");
      }
      return complete(ctx, call, work);
    } finally {
      running = null;
      RubySymbol.confineTo(othersSymbols);
      LongWork.exchange(othersInterrupts);
      if (call.wasInterrupted()) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private @Nullable Object complete(Context ctx, Call call, Work work) {
    Object result = null;
    Throwable failure = null;
    try {
      result = attempt(ctx, work);
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
    }
    boolean stopped = call.end();
    threads.setErrand(null);
    ctx.currentException = NIL;
    if (stopped) {
      stopping.finish(ctx);
      streams.flushAll(ctx);
    }
    boolean fits = memory.end(call);
    if (stopped) {
      throw call.error();
    } else if (failure != null) {
      throw failure instanceof RubyError error ? error : RubyError.unreportable(failure);
    } else if (!fits) {
      throw RubyError.outOfMemory("the runtime keeps more memory than it may");
    }
    return result;
  }

  private @Nullable Object attempt(Context ctx, Work work) {
    try {
      return work.run(ctx);
    } catch (RuntimeException | Error thrown) {
      throw Termination.atBottom(ctx, thrown) instanceof RaiseException raised
          ? RubyError.of(ctx, raised)
          : RubyError.exited();
    } finally {
      streams.flushAll(ctx);
    }
  }

  /** A round of the watchdog. */
  private void watch() {
    Call call = running;
    if (call != null) {
      if (threads.isInterruptedFromOutside(call.caller)) {
        call.interrupt();
      }
      call.checkClock(limitNanos);
    }
    memory.watch(call);
  }

  void interrupt() {
    withRunning(call -> call.stop("interrupted"));
  }

  private void withRunning(Consumer<Call> action) {
    Call call = running;
    if (call != null) {
      action.accept(call);
    }
  }

  void close() {
    if (isCallersThread() || outcall.onThisThread() != null) {
      throw new IllegalStateException("a Ruby runtime cannot be closed by code that it called");
    } else if (closed.getAndSet(true)) {
      return;
    }
    withRunning(call -> call.stop("closed"));
    boolean interrupted = Thread.interrupted();
    boolean free = false;
    try {
      free =
          gate.tryLock(
              Math.min(limitNanos, NO_LIMIT - PATIENCE_NANOS) + PATIENCE_NANOS,
              TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    try {
      if (free) {
        shutDown();
      } else {
        Thread.ofPlatform().name("balas-closer").daemon().start(this::shutDownLater);
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void shutDownLater() {
    gate.lock();
    shutDown();
  }

  /** Begins with the gate held. */
  private void shutDown() {
    try {
      for (Work step : List.<Work>of(this::runExitHooks, this::release)) {
        try {
          asMainThread(step, true);
        } catch (RubyError cutShort) {
          // The runtime closes all the same.
        }
      }
      stopping.abandonFibers();
      engine.closeCompiler();
    } finally {
      watchdog.dismiss();
      gate.unlock();
    }
  }

  private Object runExitHooks(Context ctx) {
    // Ahead of the usual kill, which a thread can mask.
    ExitHooks.of(ctx.runtime).last.addFirst(stopping::finish);
    return ExitHooks.finish(ctx, null);
  }

  private Object release(Context ctx) {
    stopping.finish(ctx);
    streams.finish(ctx);
    return NIL;
  }
}
