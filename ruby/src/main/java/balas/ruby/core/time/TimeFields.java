package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.IntegerParser;
import balas.ruby.core.numeric.Integers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/**
 * Converts and checks the year, month, day, hour, minute, second and microsecond that make a Time.
 */
final class TimeFields {
  private static final int MICROS_PER_SECOND = 1_000_000;

  private TimeFields() {}

  /**
   * What a clock that shows the fields has counted since 1970. Any but the year may be nil or
   * absent.
   */
  static Seconds toWall(Context ctx, Object[] given) {
    Object[] fields = new Object[7];
    Arrays.fill(fields, NIL);
    System.arraycopy(given, 0, fields, 0, Math.min(given.length, fields.length));
    Object year = Convert.toInteger(ctx, parsed(ctx, fields[0]));
    int month = fields[1] == NIL ? 1 : month(ctx, fields[1]);
    int day = fields[2] == NIL ? 1 : bounded(ctx, fields[2], 31);
    int hour = fields[3] == NIL ? 0 : bounded(ctx, fields[3], 31);
    int minute = fields[4] == NIL ? 0 : bounded(ctx, fields[4], 63);
    Seconds second = fields[5] == NIL ? Seconds.ZERO : Seconds.from(ctx, parsed(ctx, fields[5]));
    int wholeSecond = bounded(ctx, second.whole(), 63);
    if (fields[6] != NIL) {
      Seconds fraction = Seconds.from(ctx, parsed(ctx, fields[6])).dividedBy(MICROS_PER_SECOND);
      check(ctx, Integers.is(fraction.whole(), 0), "subsecx");
      second = second.floor(0).plus(fraction);
    }
    check(ctx, month >= 1 && month <= 12, "mon");
    check(ctx, day >= 1, "mday");
    check(ctx, hour <= 24, "argument");
    check(ctx, minute <= (hour == 24 ? 0 : 59), "min");
    check(ctx, wholeSecond <= (hour == 24 ? 0 : 60), "sec");
    return WallClock.toSeconds(year, month, day, hour, minute, second);
  }

  private static int month(Context ctx, Object value) {
    RubyString name = value instanceof Long ? null : Convert.tryStr(ctx, value);
    for (int i = 0; name != null && i < WallClock.MONTH_NAMES.size(); i++) {
      if (name.length == 3
          && WallClock.MONTH_NAMES.get(i).regionMatches(true, 0, name.toString(), 0, 3)) {
        return i + 1;
      }
    }
    return bounded(ctx, name != null ? name : value, 15);
  }

  /**
   * CRuby first fits each field in a few bits, and names it only in the finer check that follows.
   */
  private static int bounded(Context ctx, Object value, int most) {
    int number = Convert.toInt(ctx, parsed(ctx, value));
    check(ctx, number >= 0 && number <= most, "argument");
    return number;
  }

  private static Object parsed(Context ctx, Object value) {
    return value instanceof RubyString text ? IntegerParser.parse(ctx, text, 10, true) : value;
  }

  private static void check(Context ctx, boolean inRange, String field) {
    if (!inRange) {
      throw ctx.errors.argumentError(field + " out of range");
    }
  }
}
