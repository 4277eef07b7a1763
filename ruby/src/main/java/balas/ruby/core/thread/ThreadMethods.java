package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.Raising;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The instance methods of Thread, but for its variables. */
@CoreModule("Thread")
public final class ThreadMethods {
  private static final int HIGHEST_PRIORITY = 3;

  private ThreadMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static Object initialize(
      Context ctx, RubyThread self, Arguments arguments, @Nullable RubyProc block) {
    if (block == null) {
      throw error(ctx, "must be called with a block");
    } else if (self.fiber != null) {
      throw error(
          ctx, "already initialized thread" + (self.location == null ? "" : " - " + self.location));
    }
    self.threads.start(
        ctx, self, block, new Arguments(arguments.values.clone(), arguments.keywords));
    return self;
  }

  @Builtin("join")
  public static Object join(Context ctx, RubyThread self, @Nullable Object limit) {
    if (self == RubyThread.current(ctx)) {
      throw error(ctx, "Target thread must not be current thread");
    } else if (self == self.threads.main) {
      throw error(ctx, "Target thread must not be main thread");
    }
    long nanos = Deadline.timeoutNanos(ctx, Values.orNil(limit));
    if (nanos <= 0) {
      ThreadClassMethods.pass(ctx, self);
    }
    if (!self.awaitEnd(ctx, nanos)) {
      return NIL;
    } else if (self.failure != null) {
      throw Raising.prepare(ctx, self.failure);
    }
    return self;
  }

  @Builtin("value")
  public static Object value(Context ctx, RubyThread self) {
    join(ctx, self, null);
    return self.value;
  }

  @Builtin({"kill", "terminate", "exit"})
  public static Object kill(Context ctx, RubyThread self) {
    if (self == self.threads.main) {
      throw Raising.prepare(
          ctx,
          (RubyException)
              ctx.instantiate(
                  ctx.classes.error(ErrorClass.SYSTEM_EXIT), 0L, RubyString.of(ctx, "exit")));
    } else if (self == RubyThread.current(ctx) && !self.dying) {
      self.dying = true;
      throw new Termination(false);
    }
    self.kill();
    return self;
  }

  @Builtin("raise")
  public static void raise(Context ctx, RubyThread self, Arguments arguments) {
    if (!self.alive) {
      return;
    }
    RubyException exception =
        exceptionToSend(
            ctx,
            arguments.values.length > 0
                ? arguments
                : Arguments.of(
                    ctx.classes.error(ErrorClass.RUNTIME_ERROR), RubyString.of(ctx, "")));
    if (self.alive) {
      self.interrupt(exception);
      ThreadClassMethods.pass(ctx, self);
    }
  }

  /** The cause comes from the sender, and the backtrace will come from the receiver. */
  static RubyException exceptionToSend(Context ctx, Arguments arguments) {
    RubyException exception = Raising.makeException(ctx, arguments);
    Raising.inheritCause(ctx, exception);
    return exception;
  }

  @Builtin("wakeup")
  public static Object wakeup(Context ctx, RubyThread self) {
    if (!self.alive) {
      throw error(ctx, "killed thread");
    }
    self.wakeUp();
    self.threads.lock.rouse(self.seat);
    return self;
  }

  @Builtin("run")
  public static Object run(Context ctx, RubyThread self) {
    wakeup(ctx, self);
    ThreadClassMethods.pass(ctx, self);
    return self;
  }

  @Builtin("alive?")
  public static boolean isAlive(RubyThread self) {
    return self.alive;
  }

  @Builtin("stop?")
  public static boolean isStopped(RubyThread self) {
    return !self.alive || self.isAsleep();
  }

  @Builtin("status")
  public static Object status(Context ctx, RubyThread self) {
    if (!self.alive) {
      return self.failure == null ? (Object) false : NIL;
    }
    return RubyString.ofAscii(ctx, activity(self));
  }

  private static String activity(RubyThread thread) {
    return !thread.alive ? "dead" : thread.isAsleep() ? "sleep" : thread.dying ? "aborting" : "run";
  }

  @Builtin({"to_s", "inspect"})
  public static RubyString inspect(Context ctx, RubyThread self) {
    RubyString text = RubyString.of(ctx, "#<" + self.realClass() + ":" + Values.address(self));
    if (self.name instanceof RubyString name) {
      text.append(ctx, RubyString.of(ctx, "@"));
      text.append(ctx, name);
    }
    String status = self.sleepsForever && self.isAsleep() ? "sleep_forever" : activity(self);
    text.append(
        ctx,
        RubyString.of(
            ctx, (self.location == null ? "" : " " + self.location) + " " + status + ">"));
    if (text.isAscii()) {
      text.setEncoding(ASCIIEncoding.INSTANCE);
    }
    return text;
  }

  @Builtin("name")
  public static Object name(RubyThread self) {
    return self.name;
  }

  @Builtin("name=")
  public static Object setName(Context ctx, RubyThread self, Object name) {
    if (name == NIL) {
      self.name = NIL;
      return name;
    }
    RubyString text = Convert.toStr(ctx, name).copy(ctx.classes.string.bareShape.frozen());
    if (!text.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError("ASCII incompatible encoding (" + text.encoding() + ")");
    } else if (text.toString().indexOf(0) >= 0) {
      throw ctx.errors.argumentError("string contains null byte");
    }
    self.name = text;
    return text;
  }

  @Builtin("priority")
  public static int priority(RubyThread self) {
    return self.priority;
  }

  @Builtin("priority=")
  public static int setPriority(RubyThread self, int priority) {
    self.priority = Math.clamp(priority, -HIGHEST_PRIORITY, HIGHEST_PRIORITY);
    return self.priority;
  }

  /** Linux tells a thread only its own id, so it is nil to others until the thread has asked. */
  @Builtin("native_thread_id")
  public static Object nativeId(Context ctx, RubyThread self) {
    if (self == RubyThread.current(ctx)) {
      long id = ctx.runtime.host.posix().inquiries().threadId();
      if (id < 0) {
        throw ctx.errors.notImplemented("Thread#native_thread_id on this system");
      }
      self.nativeId = id;
    }
    return self.alive ? self.nativeId : NIL;
  }

  @Builtin("group")
  public static @Nullable Object group(RubyThread self) {
    return self.group;
  }

  @Builtin("abort_on_exception")
  public static boolean abortsOnException(RubyThread self) {
    return self.abortOnException;
  }

  @Builtin("abort_on_exception=")
  public static void setAbortOnException(RubyThread self, boolean abort) {
    self.abortOnException = abort;
  }

  @Builtin("report_on_exception")
  public static boolean reportsOnException(RubyThread self) {
    return self.reportOnException;
  }

  @Builtin("report_on_exception=")
  public static void setReportOnException(RubyThread self, boolean report) {
    self.reportOnException = report;
  }

  @Builtin("pending_interrupt?")
  public static boolean hasPendingInterrupt(Context ctx, RubyThread self, @Nullable Object type) {
    if (type == null || self.interrupts.isEmpty()) {
      return !self.interrupts.isEmpty();
    } else if (type instanceof RubyModule module) {
      return self.interrupts.includes(ctx, module);
    }
    throw ctx.errors.typeError("class or module required for rescue clause");
  }

  @Builtin("backtrace")
  public static Object backtrace(
      Context ctx, RubyThread self, @Nullable Object start, @Nullable Object length) {
    return self.alive ? FiberMethods.backtrace(ctx, self.fiber(), start, length) : NIL;
  }

  @Builtin("backtrace_locations")
  public static Object backtraceLocations(
      Context ctx, RubyThread self, @Nullable Object start, @Nullable Object length) {
    return self.alive ? FiberMethods.backtraceLocations(ctx, self.fiber(), start, length) : NIL;
  }

  @Builtin({"set_trace_func", "add_trace_func"})
  public static void setTraceFunc(Context ctx, RubyThread self, Object tracer) {
    if (tracer != NIL) {
      throw ctx.errors.notImplemented("a thread's trace function");
    }
  }

  static RaiseException error(Context ctx, String message) {
    return ctx.errors.raise(ErrorClass.THREAD_ERROR, message);
  }
}
