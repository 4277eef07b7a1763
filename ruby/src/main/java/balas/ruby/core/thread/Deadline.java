package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.FloatFormat;
import balas.ruby.core.numeric.Operators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** When a wait gives up. */
record Deadline(long start, long nanos) {
  static final Deadline NEVER = new Deadline(0, RuntimeLock.FOREVER);

  static Deadline after(long nanos) {
    return nanos == RuntimeLock.FOREVER
        ? NEVER
        : new Deadline(System.nanoTime(), Math.max(0, nanos));
  }

  /** For the timeout of a queue or of {@code join}: any number, or nil. */
  static long timeoutNanos(Context ctx, Object timeout) {
    if (timeout instanceof Boolean || timeout instanceof RubyString) {
      throw ctx.errors.typeError(
          "no implicit conversion of " + Values.typeName(ctx, timeout) + " into Float");
    }
    return timeout == NIL ? RuntimeLock.FOREVER : toNanos(Convert.toDouble(ctx, timeout));
  }

  /** Too long a time, as the cast saturates, is for ever. */
  private static long toNanos(double seconds) {
    return (long) Math.ceil(seconds * 1e9);
  }

  /** For the argument of {@code sleep}: a number that is not negative, or nil. */
  static Deadline afterInterval(Context ctx, @Nullable Object interval) {
    if (interval == null || interval == NIL) {
      return NEVER;
    }
    double seconds =
        interval instanceof Number number ? number.doubleValue() : divide(ctx, interval);
    if (!(Math.abs(seconds) < 0x1p63)) {
      throw ctx.errors.rangeError(
          FloatFormat.toString(seconds).replace("Infinity", "Inf") + " out of Time range");
    } else if (seconds < 0) {
      throw ctx.errors.argumentError("time interval must not be negative");
    }
    return after(Math.min(toNanos(seconds), RuntimeLock.FOREVER - 1));
  }

  private static double divide(Context ctx, Object interval) {
    if (Dispatch.callIfDefined(ctx, interval, Operators.DIVMOD, 1L) instanceof RubyArray parts) {
      return Convert.toLong(ctx, parts.at(0)) + Convert.toDouble(ctx, parts.at(1));
    }
    throw ctx.errors.typeError("can't convert " + ctx.classOf(interval) + " into time interval");
  }

  boolean isNever() {
    return nanos == RuntimeLock.FOREVER;
  }

  long nanosLeft() {
    return isNever() ? nanos : Math.max(0, nanos - (System.nanoTime() - start));
  }

  boolean hasPassed() {
    return nanosLeft() == 0;
  }

  /** As a fiber scheduler takes it. */
  Object secondsLeft() {
    return isNever() ? NIL : (Object) (nanosLeft() / 1e9);
  }
}
