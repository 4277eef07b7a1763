package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.time.RubyTime;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;

/** Times and intervals. */
@Forwards(
    """
    VALUE rb_time_utc_offset(VALUE) = utc_offset
    """)
final class TimeApi {
  private static final long MICROS = 1_000_000;
  private static final long NANOS = 1_000_000_000;

  private TimeApi() {}

  @Api("VALUE rb_time_new(time_t, long)")
  static RubyTime time(Context ctx, long seconds, long micros) {
    return preciseTime(
        ctx, carry(ctx, seconds, micros, MICROS), Math.floorMod(micros, MICROS) * (NANOS / MICROS));
  }

  @Api("VALUE rb_time_nano_new(time_t, long)")
  static RubyTime preciseTime(Context ctx, long seconds, long nanos) {
    return RubyTime.of(ctx, carry(ctx, seconds, nanos, NANOS), Math.floorMod(nanos, NANOS));
  }

  private static long carry(Context ctx, long seconds, long parts, long perSecond) {
    if (Integers.add(seconds, Math.floorDiv(parts, perSecond)) instanceof Long sum) {
      return sum;
    }
    throw ctx.errors.rangeError("out of Time range");
  }

  @Api("VALUE rb_time_num_new(VALUE, VALUE)")
  static Object timeAt(Caller c, Object seconds, Object offset) {
    Object time = c.callCore(c.ctx.core(CoreClass.TIME), "at", seconds);
    return offset == NIL ? time : c.callCore(time, "localtime", offset);
  }

  /** The two greatest offsets mean local time and UTC. */
  @Api("VALUE rb_time_timespec_new(const struct timespec *, int)")
  static Object timeWithOffset(Caller c, long parts, int offset) {
    RubyTime time = preciseTime(c.ctx, Memory.word(parts), Memory.word(parts + Long.BYTES));
    return switch (offset) {
      case Integer.MAX_VALUE -> time;
      case Integer.MAX_VALUE - 1 -> c.callCore(time, "utc");
      default -> c.callCore(time, "localtime", (long) offset);
    };
  }

  /** Fills two words: seconds, and parts of one. */
  @Api("void balas_time_parts(VALUE, int, long, void *)")
  static void parts(Caller c, Object object, boolean interval, long perSecond, long place) {
    Context ctx = c.ctx;
    Object seconds;
    long fraction;
    if (object instanceof RubyTime && !interval) {
      seconds = c.callCore(object, "to_i");
      fraction = (Long) c.callCore(object, "nsec") / (NANOS / perSecond);
    } else if (object instanceof Double number) {
      if (!(Math.abs(number) < 0x1p63)) {
        throw ctx.errors.rangeError("%f out of Time range".formatted(number));
      }
      fraction = Math.round((number - Math.floor(number)) * NANOS) / (NANOS / perSecond);
      seconds = (long) Math.floor(number) + fraction / perSecond;
      fraction %= perSecond;
    } else if (Dispatch.callIfDefined(ctx, object, RubySymbol.of("divmod"), 1L)
        instanceof RubyArray pair) {
      seconds = pair.at(0);
      fraction = Convert.toLong(ctx, ctx.send(pair.at(1), "*", perSecond));
    } else {
      throw ctx.errors.typeError(
          "can't convert " + ctx.classOf(object) + " into time" + (interval ? " interval" : ""));
    }
    long whole = Convert.toLong(ctx, seconds);
    if (interval && whole < 0) {
      throw ctx.errors.argumentError("time interval must not be negative");
    }
    Memory.setWord(place, whole);
    Memory.setWord(place + Long.BYTES, fraction);
  }
}
