package balas.crowny.integer;

import balas.crowny.value.Integers;

/** The least and the greatest that a value can be. */
record Range(long low, long high) {
  static final Range WRAPPED = within(Integers.MAX);

  static Range within(long magnitude) {
    return new Range(-magnitude, magnitude);
  }

  long magnitude() {
    return Math.max(Math.abs(low), Math.abs(high));
  }

  Range plus(Range other) {
    return new Range(low + other.low, high + other.high);
  }

  /** The ends may overflow, so long as those of the sum that it is part of do not. */
  Range times(long factor) {
    return factor < 0
        ? new Range(high * factor, low * factor)
        : new Range(low * factor, high * factor);
  }

  Range union(Range other) {
    return new Range(Math.min(low, other.low), Math.max(high, other.high));
  }

  /** Ranges that do not meet belong to code that never runs, where any answer will do. */
  Range intersection(Range other) {
    Range common = new Range(Math.max(low, other.low), Math.min(high, other.high));
    return common.low <= common.high ? common : this;
  }
}
