package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.ErrorReport;
import balas.ruby.host.OwnProcess;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The threads of one runtime. Only the thread that holds the lock may use this. */
public final class Threads {
  /** How long the end of a runtime waits before it kills the threads that are left once more. */
  private static final long KILL_INTERVAL_NANOS = 1_000_000_000;

  final RubyThread main;
  final RuntimeLock lock;
  public final Signals signals;
  final Set<RubyThread> living = new LinkedHashSet<>();

  /** Unfinished fibers on virtual threads, which the JVM keeps until they end. */
  final Set<RubyFiber> fibersOnThreads = new LinkedHashSet<>();

  /** What the main thread does when it is alerted, besides handling signals. */
  public @Nullable Consumer<Context> chore;

  /** Runs when a wait of the main thread has cleared an interrupt that came from an embedder. */
  public @Nullable Runnable onInterrupt;

  /** How many threads may be alive besides the main one. */
  public int limit = Integer.MAX_VALUE;

  /** Whether a new thread is stopped before its first line, so that a stop comes to an end. */
  boolean stillborn;

  boolean abortOnException;
  boolean reportOnException = true;
  boolean ignoreDeadlock;

  private final RubyRuntime runtime;
  private final Carriers carriers;
  private @Nullable RubyClass fatal;
  private volatile boolean starved;
  private volatile @Nullable Consumer<Context> errand;

  private Threads(RubyRuntime runtime) {
    this.runtime = runtime;
    carriers = new Carriers(runtime.host.ownsProcess());
    main = new RubyThread(((RubyClass) runtime.classes.named("Thread")).bareShape, this);
    main.begin(
        runtime.mainContext, new RubyThreadGroup((RubyClass) runtime.classes.named("ThreadGroup")));
    lock = new RuntimeLock(runtime.interrupts, main.seat);
    OwnProcess process = runtime.host.posix().process();
    signals = new Signals(this, process == null ? null : process.signals());
    runtime.interrupts.setHandler(this::poll);
    ExitHooks.of(runtime).first.add(this::prepareExit);
    ExitHooks.of(runtime).last.add(this::killOthers);
  }

  public static Threads of(RubyRuntime runtime) {
    return runtime.service(Threads.class, Threads::new);
  }

  /** The fiber that runs, and its Java thread, which may be unknown for the main one. */
  public record Running(Context context, @Nullable Thread thread) {}

  /** Null while all threads wait. Any Java thread may ask, though the answer may be stale. */
  public @Nullable Running running() {
    RuntimeLock.Seat seat = lock.holder();
    RubyFiber fiber = seat == null ? null : seat.thread().fiber;
    Context context = fiber == null ? null : fiber.context;
    return seat == null || context == null ? null : new Running(context, seat.thread().javaThread);
  }

  /** What comes before the {@code at_exit} blocks: the fiber scheduler's end and the EXIT trap. */
  private void prepareExit(Context ctx) {
    FiberScheduling.close(ctx);
    signals.runExitTrap(ctx);
  }

  /** Has the main thread do its {@link #chore} soon. Any Java thread may call this. */
  public void requestChore() {
    lock.alert(main.seat);
  }

  /** Kills all threads but the current one, and waits until they have ended. */
  public void killOthers(Context ctx) {
    if (living.size() == 1) {
      return;
    }
    RubyThread current = RubyThread.current(ctx);
    for (RubyThread thread : List.copyOf(living)) {
      if (thread != current) {
        thread.kill();
      }
    }
    while (living.size() > 1) {
      RubyThread other =
          living.stream().filter(thread -> thread != current).findFirst().orElseThrow();
      try {
        other.kill();
        if (!other.awaitEnd(ctx, KILL_INTERVAL_NANOS)) {
          other.dying = false;
        }
      } catch (RaiseException e) {
        // A signal ends the wait for a thread that will not die. Nothing else can be acted on now.
        if (e.isA(ctx, ErrorClass.SIGNAL_EXCEPTION)) {
          return;
        }
      }
    }
  }

  void start(Context ctx, RubyThread thread, RubyProc block, Arguments arguments) {
    RubyThread parent = RubyThread.current(ctx);
    if (parent.group().isFrozen()) {
      throw ctx.errors.raise(
          ErrorClass.THREAD_ERROR, "can't start a new thread (frozen thread group)");
    } else if (living.size() > limit) {
      throw ctx.errors.raise(
          ErrorClass.THREAD_ERROR, "can't create Thread: the limit of " + limit + " is reached");
    }
    Context own = new Context(runtime);
    Runnable work = () -> run(own, thread, block, arguments);
    try {
      thread.javaThread =
          lock.admit(thread.seat, () -> carriers.assign(work, () -> lock.leave(thread.seat)));
    } catch (OutOfMemoryError e) {
      throw ctx.errors.raise(
          ErrorClass.THREAD_ERROR, "can't create Thread: Resource temporarily unavailable");
    }
    thread.begin(own, parent.group());
    if (stillborn) {
      thread.stop = Stopping.Force.ALWAYS;
    }
    thread.location = block.location();
    thread.priority = parent.priority;
    thread.interrupts.inheritMasks(parent.interrupts);
    thread.root().inheritStorage(ctx);
    thread.root().shadowSpecialsOf(block);
  }

  private void run(Context ctx, RubyThread thread, RubyProc block, Arguments arguments) {
    LongWork.bind(runtime);
    lock.awaitTurn(thread.seat);
    try {
      try {
        thread.checkInterrupts(ctx, false);
        ctx.tracing.report(ctx, Event.THREAD_BEGIN, thread, NIL);
        try {
          thread.value = ctx.start(block, arguments);
        } finally {
          ctx.tracing.report(ctx, Event.THREAD_END, thread, NIL);
        }
      } catch (RuntimeException | Error thrown) {
        fail(ctx, thread, thrown);
      }
      try {
        // A scheduler reads $! to learn whether its fibers are still to be run.
        ctx.currentException = Values.orNil(thread.failure);
        FiberScheduling.close(ctx);
      } catch (RuntimeException | Error thrown) {
        fail(ctx, thread, thrown);
      }
    } finally {
      try {
        thread.end(ctx);
        checkDeadlock(ctx, null);
      } finally {
        thread.javaThread = null;
      }
    }
  }

  private void fail(Context ctx, RubyThread thread, Throwable thrown) {
    if (!(Termination.atBottom(ctx, thrown) instanceof RaiseException raised)) {
      return;
    }
    thread.interrupts.discard();
    boolean exit = raised.isA(ctx, ErrorClass.SYSTEM_EXIT);
    thread.failure = raised.exception;
    if (!exit && thread.reportOnException) {
      report(ctx, thread, raised.exception);
    }
    if (exit
        || abortOnException
        || thread.abortOnException
        || Values.isTruthy(runtime.globals.get("$DEBUG").get(ctx, null))) {
      main.interrupt(raised.exception);
    }
  }

  private static void report(Context ctx, RubyThread thread, RubyException exception) {
    try {
      RubyString text = ThreadMethods.inspect(ctx, thread);
      text.append(
          ctx, RubyString.of(ctx, " terminated with exception (report_on_exception is true):\n"));
      Object stderr = ctx.runtime.globals.get("$stderr").get(ctx, null);
      ctx.send(stderr, "write", text);
      ctx.send(stderr, "write", ErrorReport.fullMessage(ctx, exception));
    } catch (Unwind unwritable) {
      // The thread's own exception still reaches whoever joins it.
    }
  }

  /** Raises in the main thread if no thread, {@code sleeper} counted as asleep, can ever wake. */
  void checkDeadlock(Context ctx, @Nullable RubyThread sleeper) {
    if (ignoreDeadlock) {
      return;
    }
    for (RubyThread thread : living) {
      if (!thread.needsWaking
          || thread.seat.alerted
          || (thread != sleeper && thread.seat.state != RuntimeLock.State.SLEEPING)) {
        return;
      }
    }
    RubyException deadlock = new RubyException(fatalClass().bareShape);
    deadlock.message = RubyString.of(ctx, "No live threads left. Deadlock?");
    main.interrupt(deadlock);
  }

  /** No constant names it. */
  public RubyClass fatalClass() {
    if (fatal == null) {
      fatal = RubyClass.create(runtime.classes.exception);
      fatal.setName("fatal", true);
    }
    return fatal;
  }

  /** Has the thread that runs raise NoMemoryError. Any Java thread may call this. */
  public void starve() {
    starved = true;
    runtime.interrupts.request();
  }

  /** Has the thread that runs do this at its next poll; null withdraws it. From any Java thread. */
  public void setErrand(@Nullable Consumer<Context> action) {
    errand = action;
    if (action != null) {
      runtime.interrupts.request();
    }
  }

  /** Whether the main thread's Java thread has an interrupt status that the runtime did not set. */
  public boolean isInterruptedFromOutside(Thread javaThread) {
    return lock.isInterruptedFromOutside(main.seat, javaThread);
  }

  /** Whether the context is that of one of the main thread's fibers. */
  public boolean isMain(Context ctx) {
    return RubyThread.current(ctx) == main;
  }

  private void poll(Context ctx) {
    if (starved) {
      starved = false;
      // Without a reserve, the program has had the error and is dealing with it.
      if (runtime.memoryReserve != null) {
        throw Unwind.from(ctx, new OutOfMemoryError());
      }
    }
    RubyThread thread = RubyThread.current(ctx);
    if (lock.isOverdue()) {
      lock.pass(thread.seat);
    }
    thread.checkInterrupts(ctx, false);
    Consumer<Context> action = errand;
    if (action != null) {
      errand = null;
      action.accept(ctx);
    }
  }
}
