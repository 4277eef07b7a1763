package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.io.Errno;
import balas.ruby.host.Linux;
import balas.ruby.host.OsError;
import balas.ruby.host.SystemCall;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of Process that tell the time. */
@CoreModule("Process")
public final class Clocks {
  private static final int REALTIME = 0;
  private static final int MONOTONIC = 1;
  private static final int PROCESS_CPUTIME = 2;
  private static final long SECOND = 1_000_000_000;
  private static final int RUSAGE_SIZE = 144;

  /** A clock by name, which ticks every {@code tick} nanoseconds. */
  private record Emulation(int id, long tick) {}

  private Clocks() {}

  private static Emulation toClock(Context ctx, Object clock, String function) {
    if (!(clock instanceof RubySymbol name)) {
      return new Emulation(Convert.toInt(ctx, clock), 1);
    }
    return switch (name.name) {
      case "CLOCK_REALTIME" -> new Emulation(REALTIME, 1);
      case "CLOCK_MONOTONIC" -> new Emulation(MONOTONIC, 1);
      case "CLOCK_PROCESS_CPUTIME_ID" -> new Emulation(PROCESS_CPUTIME, 1);
      case "CLOCK_THREAD_CPUTIME_ID" -> new Emulation(PROCESS_CPUTIME + 1, 1);
      case "GETTIMEOFDAY_BASED_CLOCK_REALTIME" -> new Emulation(REALTIME, 1000);
      case "TIME_BASED_CLOCK_REALTIME" -> new Emulation(REALTIME, SECOND);
      case "TIMES_BASED_CLOCK_MONOTONIC" -> new Emulation(MONOTONIC, SECOND / 100);
      case "TIMES_BASED_CLOCK_PROCESS_CPUTIME_ID" -> new Emulation(PROCESS_CPUTIME, SECOND / 100);
      case "GETRUSAGE_BASED_CLOCK_PROCESS_CPUTIME_ID", "CLOCK_BASED_CLOCK_PROCESS_CPUTIME_ID" ->
          new Emulation(PROCESS_CPUTIME, 1000);
      default -> throw Errno.raise(ctx, OsError.EINVAL, function + "(:" + name + ")");
    };
  }

  private static long ask(Context ctx, SystemCall function, int id) {
    ByteBuffer time = Linux.struct(2 * Long.BYTES);
    Errno.check(ctx, ctx.runtime.host.posix().call(function, id, time), null, function.symbol());
    return time.getLong(0) * SECOND + time.getLong(Long.BYTES);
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
    long nanos =
        switch (chosen.id) {
          case REALTIME -> ctx.runtime.host.realTimeNanos();
          case MONOTONIC -> ctx.runtime.host.monotonicNanos();
          default -> ask(ctx, SystemCall.CLOCK_GETTIME, chosen.id);
        };
    return inUnit(ctx, nanos - nanos % chosen.tick, unit);
  }

  @Builtin(value = "clock_getres", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object resolution(Context ctx, Object self, Object clock, @Nullable Object unit) {
    Emulation chosen = toClock(ctx, clock, "clock_getres");
    long nanos = Math.max(chosen.tick, ask(ctx, SystemCall.CLOCK_GETRES, chosen.id));
    return unit == RubySymbol.of("hertz") ? (Object) (1e9 / nanos) : inUnit(ctx, nanos, unit);
  }

  @Builtin(value = "times", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object times(Context ctx, Object self) {
    List<Object> seconds = new ArrayList<>();
    for (int selfThenChildren : new int[] {0, -1}) {
      ByteBuffer usage = Linux.struct(RUSAGE_SIZE);
      Errno.check(
          ctx, ctx.runtime.host.posix().call(SystemCall.GETRUSAGE, selfThenChildren, usage));
      seconds.add(usage.getLong() + usage.getLong() / 1e6);
      seconds.add(usage.getLong() + usage.getLong() / 1e6);
    }
    return ctx.send(ctx.constant("Process::Tms"), "new", seconds.toArray());
  }
}
