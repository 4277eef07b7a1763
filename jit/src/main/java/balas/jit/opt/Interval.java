package balas.jit.opt;

import balas.jit.ir.Condition;
import balas.jit.ir.Folding;
import balas.jit.ir.Operation;
import org.jspecify.annotations.Nullable;

/** The integers from {@code low} to {@code high}, both included. */
record Interval(long low, long high) {
  static final Interval ALL = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  static final Interval INTS = new Interval(Integer.MIN_VALUE, Integer.MAX_VALUE);

  static Interval of(long value) {
    return new Interval(value, value);
  }

  Interval union(Interval other) {
    return new Interval(Math.min(low, other.low), Math.max(high, other.high));
  }

  /** Those that may stand in that relation to one of {@code other}. */
  Interval where(Condition condition, Interval other) {
    long step = condition.holds(false, true, false) ? 0 : 1;
    long newLow = low;
    long newHigh = high;
    if (!condition.holds(false, false, true) && other.high > Long.MIN_VALUE) {
      newHigh = Math.min(high, other.high - step);
    }
    if (!condition.holds(true, false, false) && other.low < Long.MAX_VALUE) {
      newLow = Math.max(low, other.low + step);
    }
    // Code that cannot be reached learns nothing.
    return newLow <= newHigh ? new Interval(newLow, newHigh) : this;
  }

  /** Whether every pair of values stands in that relation. */
  boolean always(Condition condition, Interval other) {
    return (low >= other.high || condition.holds(true, false, false))
        && (low > other.high || high < other.low || condition.holds(false, true, false))
        && (high <= other.low || condition.holds(false, false, true));
  }

  /** For an exact operation, whose extremes lie at the corners. Null if it may overflow. */
  @Nullable Interval exactly(Operation operation, Interval other) {
    try {
      return of(Folding.onLongs(operation, low, other.low))
          .union(of(Folding.onLongs(operation, low, other.high)))
          .union(of(Folding.onLongs(operation, high, other.low)))
          .union(of(Folding.onLongs(operation, high, other.high)));
    } catch (ArithmeticException overflow) {
      return null;
    }
  }
}
