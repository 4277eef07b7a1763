package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.SignalNames;
import balas.ruby.host.OsError;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import org.jspecify.annotations.Nullable;

/** Process::Status: a process id and what {@code waitpid} said of it, in two hidden fields. */
@CoreModule("Process::Status")
public final class ProcessStatus {
  private static final RubySymbol PID = RubySymbol.of("pid");
  private static final RubySymbol STATUS = RubySymbol.of("status");
  private static final int SIGNAL_BITS = 0x7f;
  private static final int CORE_BIT = 0x80;

  private ProcessStatus() {}

  public static RubyBasicObject of(Context ctx, long pid, long bits) {
    RubyBasicObject status = ctx.core(CoreClass.PROCESS_STATUS).allocate(ctx, Context.NO_ARGUMENTS);
    status.setField(STATUS, bits);
    status.setField(PID, pid);
    return status;
  }

  /** What a fiber scheduler's {@code process_wait} has found. */
  static Children.Reaped toReaped(Context ctx, Object answer) {
    if (!(answer instanceof RubyBasicObject status)
        || !ctx.isA(status, ctx.core(CoreClass.PROCESS_STATUS))) {
      throw ctx.errors.wrongType(answer, "Process::Status");
    }
    return new Children.Reaped(
        pid(status) < 0 ? OsError.named("ECHILD").result() : pid(status), (int) bits(status));
  }

  @Builtin(value = "wait", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object await(
      Context ctx, Object self, @Nullable Object pid, @Nullable Object flags) {
    Children.Reaped child =
        Children.reap(ctx, Children.toPid(ctx, pid), Children.toFlags(ctx, flags));
    return child.result() == 0 ? null : of(ctx, Math.max(child.result(), -1), child.status());
  }

  @Builtin("pid")
  public static long pid(RubyBasicObject self) {
    return self.getField(PID) instanceof Long pid ? pid : 0;
  }

  @Builtin("to_i")
  public static long bits(RubyBasicObject self) {
    return self.getField(STATUS) instanceof Long bits ? bits : 0;
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyBasicObject self, Object other) {
    return self == other || Values.isEqual(ctx, bits(self), other);
  }

  @Builtin("exited?")
  public static boolean hasExited(RubyBasicObject self) {
    return (bits(self) & SIGNAL_BITS) == 0;
  }

  @Builtin("stopped?")
  public static boolean isStopped(RubyBasicObject self) {
    return (bits(self) & 0xff) == SIGNAL_BITS;
  }

  @Builtin("signaled?")
  public static boolean wasSignaled(RubyBasicObject self) {
    return !hasExited(self) && !isStopped(self);
  }

  @Builtin("coredump?")
  public static boolean dumpedCore(RubyBasicObject self) {
    return (bits(self) & CORE_BIT) != 0;
  }

  @Builtin("exitstatus")
  public static Object exitStatus(RubyBasicObject self) {
    return hasExited(self) ? (Object) ((bits(self) >> 8) & 0xff) : NIL;
  }

  @Builtin("stopsig")
  public static Object stopSignal(RubyBasicObject self) {
    return isStopped(self) ? (Object) ((bits(self) >> 8) & 0xff) : NIL;
  }

  @Builtin("termsig")
  public static Object endSignal(RubyBasicObject self) {
    return wasSignaled(self) ? (Object) (bits(self) & SIGNAL_BITS) : NIL;
  }

  @Builtin("success?")
  public static Object isSuccess(RubyBasicObject self) {
    return hasExited(self) ? (Object) (bits(self) == 0) : NIL;
  }

  public static String outcome(RubyBasicObject self) {
    if (hasExited(self)) {
      return "exit " + exitStatus(self);
    }
    long signal = (Long) (isStopped(self) ? stopSignal(self) : endSignal(self));
    String name = SignalNames.nameOf(signal);
    return (isStopped(self) ? "stopped " : "")
        + (name == null ? "signal " + signal : "SIG" + name + " (signal " + signal + ")")
        + (dumpedCore(self) ? " (core dumped)" : "");
  }

  @Builtin("to_s")
  public static String describe(RubyBasicObject self) {
    return "pid " + pid(self) + " " + outcome(self);
  }

  @Builtin("inspect")
  public static String inspect(RubyBasicObject self) {
    return "#<"
        + self.realClass()
        + ": "
        + (self.getField(PID) == null ? "uninitialized" : describe(self))
        + ">";
  }
}
