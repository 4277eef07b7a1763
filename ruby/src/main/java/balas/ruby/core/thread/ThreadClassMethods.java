package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.exception.Backtraces;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The singleton methods of Thread. */
@CoreModule("Thread")
public final class ThreadClassMethods {
  private ThreadClassMethods() {}

  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static Object create(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    RubyThread thread = new RubyThread(self.bareShape, threads(ctx));
    ctx.send(thread, Names.INITIALIZE, arguments, block);
    if (thread.fiber == null) {
      throw ThreadMethods.error(ctx, "uninitialized thread - check '" + self + "#initialize'");
    }
    return thread;
  }

  @Builtin(
      value = {"start", "fork"},
      kind = Builtin.Kind.SINGLETON)
  public static Object start(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("tried to create Proc object without a block");
    }
    return ThreadMethods.initialize(
        ctx, new RubyThread(self.bareShape, threads(ctx)), arguments, block);
  }

  @Builtin(value = "current", kind = Builtin.Kind.SINGLETON)
  public static Object current(Context ctx, Object self) {
    return RubyThread.current(ctx);
  }

  @Builtin(value = "main", kind = Builtin.Kind.SINGLETON)
  public static Object mainThread(Context ctx, Object self) {
    return threads(ctx).main;
  }

  @Builtin(value = "list", kind = Builtin.Kind.SINGLETON)
  public static Object list(Context ctx, Object self) {
    return RubyArray.copyOf(ctx, threads(ctx).living);
  }

  @Builtin(value = "pass", kind = Builtin.Kind.SINGLETON)
  public static void pass(Context ctx, Object self) {
    RubyThread thread = RubyThread.current(ctx);
    thread.threads.lock.pass(thread.seat);
    thread.checkInterrupts(ctx, false);
  }

  @Builtin(value = "stop", kind = Builtin.Kind.SINGLETON)
  public static void stop(Context ctx, Object self) {
    if (threads(ctx).living.size() == 1) {
      throw ThreadMethods.error(ctx, "stopping only thread\n\tnote: use sleep to stop forever");
    }
    RubyThread.current(ctx).sleep(ctx, Deadline.NEVER, true);
  }

  @Builtin(value = "exit", kind = Builtin.Kind.SINGLETON)
  public static Object exit(Context ctx, Object self) {
    return ThreadMethods.kill(ctx, RubyThread.current(ctx));
  }

  @Builtin(value = "kill", kind = Builtin.Kind.SINGLETON)
  public static Object kill(Context ctx, Object self, Object thread) {
    return ThreadMethods.kill(ctx, toThread(ctx, thread));
  }

  @Builtin(value = "handle_interrupt", kind = Builtin.Kind.SINGLETON)
  public static Object handleInterrupt(
      Context ctx, Object self, RubyHash timings, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("block is needed.");
    }
    Map<Object, PendingInterrupts.Timing> mask = new IdentityHashMap<>();
    for (int entry = timings.first(); entry >= 0; entry = timings.next(entry)) {
      mask.put(timings.keyAt(entry), timing(ctx, timings.valueAt(entry)));
    }
    RubyThread thread = RubyThread.current(ctx);
    thread.interrupts.masks.add(mask);
    try {
      thread.checkInterrupts(ctx, false);
      return block.call(ctx, NIL);
    } finally {
      thread.interrupts.masks.removeLast();
      thread.checkInterrupts(ctx, false);
    }
  }

  private static PendingInterrupts.Timing timing(Context ctx, Object name) {
    return switch (name instanceof RubySymbol symbol ? symbol.name : "") {
      case "immediate" -> PendingInterrupts.Timing.IMMEDIATE;
      case "on_blocking" -> PendingInterrupts.Timing.ON_BLOCKING;
      case "never" -> PendingInterrupts.Timing.NEVER;
      default -> throw ctx.errors.argumentError("unknown mask signature");
    };
  }

  @Builtin(value = "pending_interrupt?", kind = Builtin.Kind.SINGLETON)
  public static boolean hasPendingInterrupt(Context ctx, Object self, @Nullable Object type) {
    return ThreadMethods.hasPendingInterrupt(ctx, RubyThread.current(ctx), type);
  }

  @Builtin(value = "each_caller_location", kind = Builtin.Kind.SINGLETON)
  public static void eachCallerLocation(
      Context ctx,
      Object self,
      @Nullable Object start,
      @Nullable Object length,
      Keywords keywords,
      @Nullable RubyProc block) {
    keywords.allowOnly(ctx);
    if (Backtraces.callerLocations(ctx, self, start, length) instanceof RubyArray locations) {
      for (Object location : locations.toArray()) {
        if (block == null) {
          throw ctx.errors.localJumpError("no block given", "noreason", NIL);
        }
        block.call(ctx, location);
      }
    }
  }

  @Builtin(value = "abort_on_exception", kind = Builtin.Kind.SINGLETON)
  public static boolean abortsOnException(Context ctx, Object self) {
    return threads(ctx).abortOnException;
  }

  @Builtin(value = "abort_on_exception=", kind = Builtin.Kind.SINGLETON)
  public static void setAbortOnException(Context ctx, Object self, boolean abort) {
    threads(ctx).abortOnException = abort;
  }

  @Builtin(value = "report_on_exception", kind = Builtin.Kind.SINGLETON)
  public static boolean reportsOnException(Context ctx, Object self) {
    return threads(ctx).reportOnException;
  }

  @Builtin(value = "report_on_exception=", kind = Builtin.Kind.SINGLETON)
  public static void setReportOnException(Context ctx, Object self, boolean report) {
    threads(ctx).reportOnException = report;
  }

  @Builtin(value = "ignore_deadlock", kind = Builtin.Kind.SINGLETON)
  public static boolean ignoresDeadlock(Context ctx, Object self) {
    return threads(ctx).ignoreDeadlock;
  }

  @Builtin(value = "ignore_deadlock=", kind = Builtin.Kind.SINGLETON)
  public static void setIgnoreDeadlock(Context ctx, Object self, boolean ignore) {
    threads(ctx).ignoreDeadlock = ignore;
  }

  static RubyThread toThread(Context ctx, Object value) {
    if (value instanceof RubyThread thread) {
      return thread;
    }
    throw ctx.errors.wrongType(value, "VM/thread");
  }

  private static Threads threads(Context ctx) {
    return RubyThread.current(ctx).threads;
  }
}
