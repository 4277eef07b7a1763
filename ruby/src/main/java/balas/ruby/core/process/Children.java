package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.SignalNames;
import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.Errand;
import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.core.thread.RubyThread;
import balas.ruby.core.thread.Signals;
import balas.ruby.core.thread.ThreadClassMethods;
import balas.ruby.core.thread.ThreadVariables;
import balas.ruby.host.Abi;
import balas.ruby.host.Answer;
import balas.ruby.host.Processes;
import balas.ruby.host.Waker;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The methods of Process that wait for children and signal processes, and {@code $?}. */
@CoreModule("Process")
public final class Children {
  private static final RubySymbol LAST_STATUS = RubySymbol.of("last_status");

  private Children() {}

  public static Object lastStatus(Context ctx) {
    return Values.orNil(RubyThread.current(ctx).getField(LAST_STATUS));
  }

  public static void setLastStatus(Context ctx, Object status) {
    RubyThread.current(ctx).setField(LAST_STATUS, status);
  }

  static long toPid(Context ctx, @Nullable Object pid) {
    return pid == null ? -1 : Convert.toInt(ctx, pid);
  }

  static int toFlags(Context ctx, @Nullable Object flags) {
    return flags == null || flags == NIL ? 0 : Convert.toInt(ctx, flags);
  }

  /** What {@code waitpid} returns, and the status that it gives. */
  record Reaped(long result, int status) {}

  static Reaped reap(Context ctx, long pid, int flags) {
    Object answered =
        (flags & Abi.WNOHANG) == 0
            ? FiberScheduling.callHook(ctx, "process_wait", pid, (long) flags)
            : null;
    if (answered != null) {
      return ProcessStatus.toReaped(ctx, answered);
    }
    Processes system = Resources.system(ctx);
    int[] status = {0};
    LongSupplier attempt =
        () -> {
          Answer<Integer> answer = system.await(pid, flags);
          status[0] = Objects.requireNonNullElse(answer.value(), 0);
          return answer.result();
        };
    long result =
        (flags & Abi.WNOHANG) != 0
            ? attempt.getAsLong()
            : Errand.run(ctx, own -> Blocking.call(own, new Waker(), attempt));
    return new Reaped(result, status[0]);
  }

  /** Sets {@code $?}, and returns what {@code waitpid} does. */
  public static long waitFor(Context ctx, long pid, int flags) {
    Reaped child = reap(ctx, pid, flags);
    if (child.result >= 0) {
      setLastStatus(
          ctx, child.result == 0 ? NIL : ProcessStatus.of(ctx, child.result, child.status));
    }
    return child.result;
  }

  @Builtin(value = "last_status", kind = Builtin.Kind.SINGLETON)
  public static Object last(Context ctx, Object self) {
    return lastStatus(ctx);
  }

  @Builtin(
      value = {"wait", "waitpid"},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object await(
      Context ctx, Object self, @Nullable Object pid, @Nullable Object flags) {
    long ended = Errno.check(ctx, waitFor(ctx, toPid(ctx, pid), toFlags(ctx, flags)));
    return ended == 0 ? NIL : (Object) ended;
  }

  @Builtin(
      value = {"wait2", "waitpid2"},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object awaitWithStatus(
      Context ctx, Object self, @Nullable Object pid, @Nullable Object flags) {
    Object ended = await(ctx, self, pid, flags);
    return ended == NIL ? NIL : RubyArray.of(ctx, ended, lastStatus(ctx));
  }

  @Builtin(value = "waitall", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyArray awaitAll(Context ctx, Object self) {
    RubyArray all = RubyArray.create(ctx);
    setLastStatus(ctx, NIL);
    for (long ended = waitFor(ctx, -1, 0); ended > 0; ended = waitFor(ctx, -1, 0)) {
      all.add(RubyArray.of(ctx, ended, lastStatus(ctx)));
    }
    return all;
  }

  @Builtin(value = "detach", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object detach(Context ctx, Object self, int pid) {
    RubyProc body =
        NativeProc.of(
            ctx,
            (waiter, arguments, block) ->
                waitFor(waiter, pid, 0) > 0
                    ? lastStatus(waiter)
                    : ProcessStatus.of(waiter, pid, 0));
    RubyThread thread =
        (RubyThread)
            ThreadClassMethods.start(ctx, ctx.core(CoreClass.PROCESS_WAITER), Arguments.NONE, body);
    ThreadVariables.setLocal(ctx, thread, RubySymbol.of("pid"), (long) pid);
    return thread;
  }

  @Builtin(value = "kill", kind = Builtin.Kind.MODULE_FUNCTION)
  public static int kill(Context ctx, Object self, Object signal, Object first, Object[] others) {
    int number = toSignal(ctx, signal);
    for (Object target : Arguments.of(others).prepend(first).values) {
      long pid = Convert.toInt(ctx, target);
      if (number <= 0 || pid != ctx.runtime.host.processId() || !Signals.sendToSelf(ctx, number)) {
        Errno.check(ctx, Resources.system(ctx).signal(number < 0 ? -pid : pid, Math.abs(number)));
      }
    }
    return others.length + 1;
  }

  /** Negative for a signal that is to go to a process group. */
  private static int toSignal(Context ctx, Object signal) {
    if (signal instanceof Long) {
      return Convert.toInt(ctx, signal);
    }
    Object text = signal instanceof RubySymbol ? signal : Convert.tryStr(ctx, signal);
    if (text == null) {
      throw ctx.errors.argumentError("bad signal type: '" + ctx.classOf(signal) + "'");
    }
    boolean group = text.toString().startsWith("-");
    String name = text.toString().substring(group ? 1 : 0);
    int number = SignalNames.numberOf(name);
    if (number < 0) {
      throw ctx.errors.argumentError(
          "unsupported signal '" + (name.startsWith("SIG") ? "" : "SIG") + name + "'");
    }
    return group ? -number : number;
  }
}
