package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.Processes;
import balas.ruby.host.Table;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import org.jspecify.annotations.Nullable;

/** The methods of Process that tell the time. */
@CoreModule("Process")
public final class Clocks {
  private static final int REALTIME = Table.CLOCK.get("CLOCK_REALTIME");
  private static final int MONOTONIC = Table.CLOCK.get("CLOCK_MONOTONIC");
  private static final int PROCESS_CPUTIME = Table.CLOCK.get("CLOCK_PROCESS_CPUTIME_ID");
  private static final long SECOND = 1_000_000_000;

  /** A clock by name, which ticks every {@code tick} nanoseconds. */
  private record Emulation(int id, long tick) {}

  private Clocks() {}

  private static Emulation toClock(Context ctx, Object clock, String function) {
    if (!(clock instanceof RubySymbol name)) {
      return new Emulation(Convert.toInt(ctx, clock), 1);
    }
    return switch (name.name) {
      case "CLOCK_REALTIME",
          "CLOCK_MONOTONIC",
          "CLOCK_PROCESS_CPUTIME_ID",
          "CLOCK_THREAD_CPUTIME_ID" ->
          new Emulation(Table.CLOCK.get(name.name), 1);
      case "GETTIMEOFDAY_BASED_CLOCK_REALTIME" -> new Emulation(REALTIME, 1000);
      case "TIME_BASED_CLOCK_REALTIME" -> new Emulation(REALTIME, SECOND);
      case "TIMES_BASED_CLOCK_MONOTONIC" -> new Emulation(MONOTONIC, SECOND / 100);
      case "TIMES_BASED_CLOCK_PROCESS_CPUTIME_ID" -> new Emulation(PROCESS_CPUTIME, SECOND / 100);
      case "GETRUSAGE_BASED_CLOCK_PROCESS_CPUTIME_ID", "CLOCK_BASED_CLOCK_PROCESS_CPUTIME_ID" ->
          new Emulation(PROCESS_CPUTIME, 1000);
      default -> throw Errno.raise(ctx, OsError.EINVAL, function + "(:" + name + ")");
    };
  }

  private static Object inUnit(Context ctx, long nanos, @Nullable Object unit) {
    return switch (unit == null || unit == NIL
        ? "float_second"
        : unit instanceof RubySymbol name ? name.name : "") {
      case "float_second" -> nanos / 1e9;
      case "float_millisecond" -> nanos / 1e6;
      case "float_microsecond" -> nanos / 1e3;
      case "second" -> nanos / SECOND;
      case "millisecond" -> nanos / 1_000_000;
      case "microsecond" -> nanos / 1000;
      case "nanosecond" -> nanos;
      default ->
          throw ctx.errors.argumentError(
              "unexpected unit: " + Values.asString(ctx, Values.orNil(unit)));
    };
  }

  @Builtin(value = "clock_gettime", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object time(Context ctx, Object self, Object clock, @Nullable Object unit) {
    Emulation chosen = toClock(ctx, clock, "clock_gettime");
    Host host = ctx.runtime.host;
    long nanos =
        chosen.id == MONOTONIC
            ? host.monotonicNanos()
            : chosen.id == REALTIME
                ? host.realTimeNanos()
                : Errno.check(ctx, host.posix().inquiries().time(chosen.id), null, "clock_gettime");
    return inUnit(ctx, nanos - nanos % chosen.tick, unit);
  }

  @Builtin(value = "clock_getres", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object resolution(Context ctx, Object self, Object clock, @Nullable Object unit) {
    Emulation chosen = toClock(ctx, clock, "clock_getres");
    long finest = ctx.runtime.host.posix().inquiries().resolution(chosen.id);
    long nanos = Math.max(chosen.tick, Errno.check(ctx, finest, null, "clock_getres"));
    return unit == RubySymbol.of("hertz") ? (Object) (1e9 / nanos) : inUnit(ctx, nanos, unit);
  }

  @Builtin(value = "times", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object times(Context ctx, Object self) {
    Processes.Usage own = Errno.check(ctx, Resources.system(ctx).usage(false));
    Processes.Usage children = Errno.check(ctx, Resources.system(ctx).usage(true));
    return ctx.instantiate(
        ctx.core(CoreClass.PROCESS_TMS),
        own.user(),
        own.system(),
        children.user(),
        children.system());
  }
}
