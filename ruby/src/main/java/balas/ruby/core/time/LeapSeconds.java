package balas.ruby.core.time;

import balas.ruby.core.numeric.Integers;
import balas.ruby.runtime.Context;

/**
 * The seconds that the zones under "right/" count and all others skip.
 *
 * @param instants of each inserted second, in order
 * @param totals how many have been inserted up to and with each
 */
@SuppressWarnings("ArrayRecordComponent")
record LeapSeconds(long[] instants, int[] totals) {
  static final LeapSeconds NONE = new LeapSeconds(new long[0], new int[0]);

  /** No other zone's file is read for this. */
  static LeapSeconds current(Context ctx) {
    String setting = SystemZone.currentSetting(ctx);
    return setting.contains("right/") ? SystemZone.of(ctx, setting).leapSeconds : NONE;
  }

  WallClock clockAt(Seconds instant, Seconds offset) {
    Object wall = instant.plus(offset).whole();
    for (int i = instants.length - 1; i >= 0; i--) {
      int order = Integers.compare(instant.whole(), instants[i]);
      if (order >= 0) {
        WallClock clock = WallClock.at(Integers.subtract(wall, (long) totals[i]));
        return new WallClock(clock.year(), clock.inCycle(), order == 0);
      }
    }
    return WallClock.at(wall);
  }

  /** Corrects a time that was made from fields as if all minutes were alike. */
  RubyTime correct(Context ctx, RubyTime time, boolean sixtieth) {
    for (int i = instants.length - 1; i >= 0; i--) {
      int order = Integers.compare(time.instant(ctx).whole(), instants[i] + 1 - totals[i]);
      if (order >= 0) {
        long missing = totals[i] - (order == 0 && sixtieth ? 1 : 0);
        return time.setLike(ctx, time.instant(ctx).plus(Seconds.of(missing)), time);
      }
    }
    return time;
  }
}
