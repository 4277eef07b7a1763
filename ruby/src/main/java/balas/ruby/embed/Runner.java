package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.boot.Engine;
import balas.ruby.core.io.OpenStreams;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Stopping;
import balas.ruby.core.thread.Termination;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.error.RaiseException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs calls one at a time on the runtime's own thread, whose stack is big enough for Ruby. The
 * caller waits meanwhile, and is the one who watches the clock.
 */
final class Runner {
  static final long NO_LIMIT = Long.MAX_VALUE;

  /** An idle thread ends, so that a runtime which nobody closes can still be collected. */
  private static final long IDLE_SECONDS = 5;

  /** How long a caller waits for stopped code that does not poll. */
  private static final long PATIENCE_NANOS = 1_000_000_000;

  /** What a call does, on a thread of the runtime. */
  interface Work {
    @Nullable Object run(Context ctx);
  }

  final Outcall outcall = new Outcall();

  private final Engine engine;
  private final Stopping stopping;
  private final long limitNanos;
  private final Set<RubySymbol> symbols = Collections.newSetFromMap(new WeakHashMap<>());
  private final ExecutorService executor =
      new ThreadPoolExecutor(
          0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);
  private final Set<Call> unfinished = new LinkedHashSet<>();
  private @Nullable Call running;
  private boolean closed;

  Runner(Engine engine, long limitNanos) {
    this.engine = engine;
    this.stopping = new Stopping(engine.runtime);
    this.limitNanos = limitNanos;
  }

  private Thread newThread(Runnable calls) {
    return Thread.ofPlatform()
        .name("balas-main")
        .daemon()
        .stackSize(Engine.MAIN_STACK_BYTES)
        .unstarted(
            () -> {
              RubySymbol.confineTo(symbols);
              calls.run();
            });
  }

  @Nullable Object run(Work work) {
    Context inside = outcall.onThisThread();
    if (inside != null) {
      try {
        outcall.end();
        return work.run(inside);
      } catch (RaiseException raised) {
        throw RubyError.of(inside, raised);
      } finally {
        outcall.begin(inside);
      }
    }
    synchronized (this) {
      if (closed) {
        throw new IllegalStateException("the Ruby runtime is closed");
      }
      return submit(work).await();
    }
  }

  synchronized void interrupt() {
    if (running != null) {
      running.stop("interrupted");
    }
  }

  void close() {
    if (outcall.onThisThread() != null) {
      throw new IllegalStateException("a Ruby runtime cannot be closed by code that it called");
    }
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
      unfinished.forEach(call -> call.stop("closed"));
      Call hooks = submit(this::runExitHooks);
      executor.execute(this::release);
      executor.shutdown();
      try {
        hooks.await();
      } catch (RubyError stopped) {
        // The exit hooks were cut short, and the runtime closes all the same.
      }
    }
    try {
      executor.awaitTermination(PATIENCE_NANOS, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Object runExitHooks(Context ctx) {
    // Ahead of the usual kill, which a thread can mask.
    ExitHooks.of(ctx.runtime).last.addFirst(stopping::finish);
    return ExitHooks.finish(ctx, null);
  }

  private void release() {
    Context ctx = engine.runtime.mainContext;
    stopping.finish(ctx);
    OpenStreams.of(engine.runtime).finish(ctx);
    stopping.abandonFibers();
    engine.closeCompiler();
  }

  private Call submit(Work work) {
    Call call = new Call(work);
    unfinished.add(call);
    executor.execute(call);
    return call;
  }

  /** Its state is guarded by the runner. */
  private final class Call implements Runnable {
    private final Work work;
    private @Nullable Object result;
    private @Nullable RubyError failure;
    private @Nullable String stopReason;
    private long stoppedAt;

    Call(Work work) {
      this.work = work;
    }

    @Override
    public void run() {
      Context ctx = engine.runtime.mainContext;
      synchronized (Runner.this) {
        if (stopReason != null) {
          finish();
          return;
        }
        running = this;
      }
      try {
        LongWork.bind(ctx.runtime);
        attempt(ctx);
      } catch (RuntimeException | Error whileReporting) {
        failure = failure != null ? failure : RubyError.stopped("interrupted");
      }
      boolean stopped;
      synchronized (Runner.this) {
        running = null;
        stopped = stopReason != null;
        if (!stopped) {
          finish();
        }
      }
      if (stopped) {
        try {
          stopping.finish(ctx);
          OpenStreams.of(ctx.runtime).flushAll(ctx);
        } finally {
          synchronized (Runner.this) {
            finish();
          }
        }
      }
    }

    private void attempt(Context ctx) {
      ctx.currentException = NIL;
      try {
        result = work.run(ctx);
      } catch (RuntimeException | Error thrown) {
        failure =
            Termination.atBottom(ctx, thrown) instanceof RaiseException raised
                ? RubyError.of(ctx, raised)
                : RubyError.exited();
      }
      OpenStreams.of(ctx.runtime).flushAll(ctx);
    }

    private void finish() {
      unfinished.remove(this);
      Runner.this.notifyAll();
    }

    void stop(String reason) {
      if (stopReason == null) {
        stopReason = reason;
        stoppedAt = System.nanoTime();
        if (running == this) {
          stopping.begin();
        }
        Runner.this.notifyAll();
      }
    }

    @Nullable Object await() {
      long start = System.nanoTime();
      boolean interrupted = false;
      while (unfinished.contains(this)) {
        long spell = Stopping.ENSURE_NANOS;
        if (stopReason == null) {
          spell = limitNanos - (System.nanoTime() - start);
          if (spell <= 0) {
            stop("time limit exceeded");
          }
        } else {
          long since = System.nanoTime() - stoppedAt;
          if (since >= Stopping.ENSURE_NANOS && running == this) {
            stopping.insist();
          }
          if (since >= PATIENCE_NANOS) {
            break;
          }
        }
        try {
          TimeUnit.NANOSECONDS.timedWait(Runner.this, spell);
        } catch (InterruptedException e) {
          interrupted = true;
          if (unfinished.contains(this)) {
            stop("interrupted");
          }
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
      if (stopReason != null) {
        throw RubyError.stopped(stopReason);
      } else if (failure != null) {
        failure.setStackTrace(new Throwable().getStackTrace());
        throw failure;
      }
      return result;
    }
  }
}
