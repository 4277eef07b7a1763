package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;

/**
 * How a Time shows its instant.
 *
 * @param zone nil, a name as a Java string, or a program's timezone object
 */
record Placement(Kind kind, Seconds offset, boolean daylight, Object zone) {
  /** Where the offset comes from. */
  enum Kind {
    UTC,
    FIXED,
    SYSTEM_ZONE,
    ZONE_OBJECT
  }

  static final Placement UTC = new Placement(Kind.UTC, Seconds.ZERO, false, "UTC");

  private static final Seconds DAY = Seconds.of(WallClock.SECONDS_PER_DAY);

  static Placement of(ZonePeriod period) {
    return new Placement(
        Kind.SYSTEM_ZONE, Seconds.of(period.offset()), period.daylight(), period.abbreviation());
  }

  static Placement fixed(Context ctx, Seconds offset) {
    return new Placement(Kind.FIXED, checkOffset(ctx, offset), false, NIL);
  }

  int roundedOffset() {
    return ((Long) offset.round(0).whole()).intValue();
  }

  static Seconds checkOffset(Context ctx, Seconds offset) {
    if (offset.compareTo(DAY) >= 0 || offset.negated().compareTo(DAY) >= 0) {
      throw ctx.errors.argumentError("utc_offset out of range");
    }
    return offset;
  }
}
