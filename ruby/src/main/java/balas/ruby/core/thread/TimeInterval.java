package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Operators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** How long to sleep or to wait for a stream: seconds, as a number or anything with divmod. */
public final class TimeInterval {
  private TimeInterval() {}

  /** Only nil, or no argument, gives the largest long, which stands for ever. */
  public static long toNanos(Context ctx, @Nullable Object interval) {
    if (interval == null || interval == NIL) {
      return RuntimeLock.FOREVER;
    }
    double seconds =
        interval instanceof Number number ? number.doubleValue() : divide(ctx, interval);
    if (seconds < 0) {
      throw ctx.errors.argumentError("time interval must not be negative");
    } else if (!(seconds < 0x1p63)) {
      throw ctx.errors.rangeError(describe(seconds) + " out of Time range");
    }
    return Math.min(Math.round(seconds * 1e9), RuntimeLock.FOREVER - 1);
  }

  private static double divide(Context ctx, Object interval) {
    if (Dispatch.callIfDefined(ctx, interval, Operators.DIVMOD, 1L) instanceof RubyArray parts) {
      return Convert.toLong(ctx, parts.at(0)) + Convert.toDouble(ctx, parts.at(1));
    }
    throw ctx.errors.typeError("can't convert " + ctx.classOf(interval) + " into time interval");
  }

  private static String describe(double seconds) {
    if (Double.isFinite(seconds)) {
      return new BigDecimal(seconds).toPlainString() + ".000000";
    }
    return Double.isNaN(seconds) ? "NaN" : "Inf";
  }
}
