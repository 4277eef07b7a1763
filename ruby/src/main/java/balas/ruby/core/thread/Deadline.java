package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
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
    return after(TimeInterval.toNanos(ctx, interval));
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
