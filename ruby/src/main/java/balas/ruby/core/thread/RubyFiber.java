package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.Raising;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * An instance of Fiber. Coroutines never nest: a thread's root fiber runs whichever fiber is
 * current, and any other switches by naming its successor and suspending itself.
 */
public final class RubyFiber extends RubyBasicObject {
  /** As {@code inspect} names them. */
  enum State {
    CREATED,
    RESUMED,
    SUSPENDED,
    TERMINATED
  }

  State state = State.CREATED;
  boolean blocking;
  @Nullable RubyProc body;
  @Nullable Context context;

  /** {@code Fiber[]}. */
  @Nullable RubyHash storage;

  private @Nullable Map<RubySymbol, Object> locals;
  private @Nullable RubyThread thread;

  /** Null in a root fiber, and in one that has ended. */
  private @Nullable Coroutine coroutine;

  /** The fiber that resumed this one and waits for it. */
  private @Nullable RubyFiber resumer;

  /** The fiber that this one has resumed and waits for. */
  @Nullable RubyFiber resumed;

  /** The {@code $~} and {@code $_} of the method that the fiber's block is written in. */
  private @Nullable SpecialVariables shadowed;

  /** The fiber's own values for those while it waits, and the method's while it runs. */
  private Object otherMatch = NIL;

  private Object otherLine = NIL;

  private boolean yielded;
  private boolean killed;

  /**
   * What it is to go on with: a value, an {@link Unwind}, a {@link Raised} or first {@link
   * Arguments}.
   */
  private Object message = NIL;

  /** An exception that gets its backtrace in the fiber that it is sent to. */
  private record Raised(RubyException exception) {}

  RubyFiber(Shape shape) {
    super(shape);
  }

  static RubyFiber rootOf(RubyThread thread) {
    RubyFiber root =
        new RubyFiber(((RubyClass) thread.metaClass().runtime.classes.named("Fiber")).bareShape);
    root.thread = thread;

    root.state = State.RESUMED;
    root.blocking = true;

    return root;
  }

  /** For builtins that need a coroutine. It waits through the scheduler, as any new fiber does. */
  public static RubyFiber create(Context ctx, RubyProc body) {
    RubyFiber fiber = new RubyFiber(ctx.core(CoreClass.FIBER).bareShape);
    fiber.inheritStorage(ctx);
    fiber.prepare(ctx, body, false);
    return fiber;
  }

  public static RubyFiber current(Context ctx) {
    return ctx.fiber instanceof RubyFiber fiber ? fiber : Threads.of(ctx.runtime).main.root();
  }

  void prepare(Context ctx, RubyProc block, boolean isBlocking) {
    body = block;
    blocking = isBlocking;
    shadowSpecialsOf(block);
    thread = RubyThread.current(ctx);
  }

  void shadowSpecialsOf(RubyProc block) {
    shadowed = block instanceof BlockProc proc ? proc.outer.specials() : null;
  }

  /** Called whenever the fiber starts or stops running, so that it has a {@code $~} of its own. */
  void swapSpecials() {
    SpecialVariables specials = shadowed;
    if (specials != null) {
      Object match = specials.lastMatch;
      Object line = specials.lastLine;
      specials.lastMatch = otherMatch;
      specials.lastLine = otherLine;
      otherMatch = match;
      otherLine = line;
    }
  }

  void inheritStorage(Context parent) {
    RubyHash inherited = current(parent).storage;
    storage = inherited == null ? null : inherited.copy(parent);
  }

  RubyThread thread() {
    return Objects.requireNonNull(thread);
  }

  /** {@code Thread#[]}. */
  Map<RubySymbol, Object> locals() {
    if (locals == null) {
      locals = new LinkedHashMap<>();
    }
    return locals;
  }

  /** The scheduler that this fiber waits through, if it does not block its thread. */
  @Nullable Object scheduler() {
    return blocking ? null : thread().scheduler;
  }

  /** The JVM frames of a fiber other than the caller's, as far as they can be had. */
  StackTraceElement[] waitingFrames() {
    Thread javaThread = thread().javaThread;
    if (state == State.RESUMED && javaThread != null) {
      return javaThread.getStackTrace();
    }
    return state == State.SUSPENDED && coroutine != null
        ? coroutine.frames()
        : new StackTraceElement[0];
  }

  public boolean isAlive() {
    return state != State.TERMINATED;
  }

  void checkInitialized(Context ctx) {
    if (thread == null) {
      throw error(ctx, "uninitialized fiber");
    }
  }

  public Object resume(Context ctx, Arguments arguments) {
    return resumeWith(ctx, messageFor(ctx, arguments));
  }

  private Object resumeWith(Context ctx, Object sent) {
    RubyFiber current = current(ctx);
    if (!yielded || thread != current.thread) {
      checkResumable(ctx, current);
    }
    resumer = current;
    current.resumed = this;
    return current.switchTo(ctx, this, sent);
  }

  private void checkResumable(Context ctx, RubyFiber current) {
    if (state == State.TERMINATED) {
      throw error(ctx, "attempt to resume a terminated fiber");
    } else if (this == current) {
      throw error(ctx, "attempt to resume the current fiber");
    }
    checkReachable(ctx, current);
    if (resumer != null) {
      throw error(ctx, "attempt to resume a resumed fiber (double resume)");
    } else if (resumed != null) {
      throw error(ctx, "attempt to resume a resuming fiber");
    } else if (state != State.CREATED) {
      throw error(ctx, "attempt to resume a transferring fiber");
    }
  }

  private void checkReachable(Context ctx, RubyFiber current) {
    checkInitialized(ctx);
    if (thread != current.thread) {
      throw error(ctx, "fiber called across threads");
    } else if (state == State.TERMINATED) {
      throw error(ctx, "dead fiber called");
    }
  }

  /** Returns from the current fiber to its resumer. */
  public static Object suspend(Context ctx, Object value) {
    RubyFiber current = current(ctx);
    RubyFiber resumer = current.resumer;
    if (resumer == null) {
      throw error(ctx, "attempt to yield on a not resumed fiber");
    }
    current.resumer = null;
    current.yielded = true;
    resumer.resumed = null;
    return current.switchTo(ctx, resumer, value);
  }

  Object transfer(Context ctx, Arguments arguments) {
    if (resumed != null) {
      throw error(ctx, "attempt to transfer to a resuming fiber");
    } else if (yielded) {
      throw error(ctx, "attempt to transfer to a yielding fiber");
    }
    return transferWith(ctx, messageFor(ctx, arguments));
  }

  private Object transferWith(Context ctx, Object sent) {
    RubyFiber current = current(ctx);
    checkReachable(ctx, current);
    return this == current ? open(ctx, sent) : current.switchTo(ctx, this, sent);
  }

  Object raise(Context ctx, RubyException exception) {
    if (resumed != null) {
      return resumed.raise(ctx, exception);
    } else if (state == State.CREATED) {
      throw error(ctx, "cannot raise exception on unborn fiber");
    }
    return deliver(ctx, new Raised(exception));
  }

  void kill(Context ctx) {
    checkInitialized(ctx);
    if (state == State.CREATED) {
      state = State.TERMINATED;
    } else if (state != State.TERMINATED && !killed) {
      checkReachable(ctx, current(ctx));
      killed = true;
      if (resumed == null) {
        deliver(ctx, NIL);
      }
    }
  }

  private Object deliver(Context ctx, Object sent) {
    return yielded ? resumeWith(ctx, sent) : transferWith(ctx, sent);
  }

  private Object messageFor(Context ctx, Arguments arguments) {
    return state == State.CREATED ? arguments : pack(ctx, arguments.values);
  }

  /** Several values travel as an array, and none as nil. */
  public static Object pack(Context ctx, Object[] values) {
    return values.length == 1
        ? values[0]
        : values.length == 0 ? NIL : RubyArray.of(ctx, values.clone());
  }

  /** Leaves this fiber, the current one, and returns what it is later continued with. */
  private Object switchTo(Context ctx, RubyFiber target, Object sent) {
    if (target.state == State.CREATED) {
      target.coroutine = Coroutine.create(target::run, thread().seat);
      if (!Coroutine.CONTINUATIONS) {
        thread().threads.fibersOnThreads.add(target);
      }
    }
    state = State.SUSPENDED;
    target.takeOver(sent);
    if (coroutine == null) {
      runOthers();
    } else if (!coroutine.suspend()) {
      throw undoSwitch(ctx, target);
    }
    Object received = message;
    message = NIL;
    ctx.tracing.report(ctx, Event.FIBER_SWITCH, this, NIL);
    return open(ctx, received);
  }

  private void takeOver(Object sent) {
    message = sent;
    yielded = false;
    state = State.RESUMED;
    RubyThread own = thread();
    own.fiber().swapSpecials();
    own.fiber = this;
    swapSpecials();
  }

  private void runOthers() {
    RubyThread own = thread();
    for (RubyFiber next = own.fiber(); next != this; next = own.fiber()) {
      try {
        Objects.requireNonNull(next.coroutine).proceed();
      } catch (StackOverflowError e) {
        // There was no room to mount the fiber, or for it to wind itself up.
        next.finish(e);
      }
    }
  }

  private RaiseException undoSwitch(Context ctx, RubyFiber target) {
    if (yielded) {
      resumer = target;
      target.resumed = this;
    } else if (resumed == target) {
      resumed = null;
      target.resumer = null;
      target.yielded = target.context != null;
    }
    target.state = target.context == null ? State.CREATED : State.SUSPENDED;
    takeOver(NIL);
    return error(ctx, "can't switch fibers across a native call");
  }

  private Object open(Context ctx, Object received) {
    if (killed) {
      killed = false;
      if (this == thread().root()) {
        ThreadMethods.kill(ctx, thread());
      }
      throw new Termination(true);
    } else if (received instanceof Throwable thrown) {
      if (thrown instanceof RaiseException raised) {
        // To a TracePoint it is raised anew in this fiber.
        raised.reported = false;
      }
      throw Unwind.from(ctx, thrown);
    } else if (received instanceof Raised raised) {
      throw Raising.prepare(ctx, raised.exception());
    }
    return received;
  }

  private void run() {
    Context ctx = new Context(shape.metaClass.runtime);
    LongWork.bind(ctx.runtime);
    ctx.fiber = this;
    ctx.relay = coroutine instanceof Executor relay ? relay : null;
    context = ctx;
    Object outcome;
    try {
      Arguments arguments = (Arguments) message;
      message = NIL;
      ctx.tracing.report(ctx, Event.FIBER_SWITCH, this, NIL);
      outcome = ctx.start(Objects.requireNonNull(body), arguments);
    } catch (RuntimeException | Error thrown) {
      outcome =
          thrown instanceof Termination termination && termination.fiberOnly
              ? NIL
              : Termination.atBottom(ctx, thrown);
    }
    finish(outcome);
  }

  /** A fiber that nothing resumed ends into the last of those that the root waits for. */
  private void finish(Object outcome) {
    RubyFiber next = resumer;
    if (next == null) {
      next = thread().root();
      while (next.resumed != null) {
        next = next.resumed;
      }
    }
    next.resumed = null;
    resumer = null;
    coroutine = null;
    if (!Coroutine.CONTINUATIONS) {
      thread().threads.fibersOnThreads.remove(this);
    }
    state = State.TERMINATED;
    next.takeOver(outcome);
  }

  /** Unwinds a suspended fiber of a runtime that is closing, so that its virtual thread ends. */
  void abandon() {
    if (coroutine instanceof VirtualThreadCoroutine suspended) {
      Stopping.request(thread(), Stopping.Force.ALWAYS);
      suspended.abandon();
    }
  }

  private static RaiseException error(Context ctx, String text) {
    return ctx.errors.raise(ErrorClass.FIBER_ERROR, text);
  }
}
