package balas.ruby.stdlib.date;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Numbers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.Warnings;
import org.jspecify.annotations.Nullable;

/** Makes dates, and finds the day numbers of the ways to name a day. */
@CoreModule("Date")
public final class DateCreation {
  private static final long EARLIEST_REFORM = 2298874;
  private static final long LATEST_REFORM = 2426355;

  private DateCreation() {}

  private static Calendar calendar(Context ctx, @Nullable Object start) {
    if (start == null) {
      return Calendar.ITALY;
    }
    double day = Convert.toDouble(ctx, start);
    if (!Double.isInfinite(day) && !(day >= EARLIEST_REFORM && day <= LATEST_REFORM)) {
      Warnings.verbose(ctx, "invalid start is ignored");
      return Calendar.ITALY;
    }
    return new Calendar(day);
  }

  private static int part(Context ctx, @Nullable Object value, String name) {
    return value == null ? 1 : Convert.toInt(ctx, checkNumeric(ctx, value, name));
  }

  private static Object year(Context ctx, @Nullable Object value) {
    return value == null
        ? (Object) (-4712L)
        : Convert.toInteger(ctx, checkNumeric(ctx, value, "year"));
  }

  private static Object checkNumeric(Context ctx, Object value, String name) {
    if (!(value instanceof Long) && !Numbers.isNumeric(ctx, value)) {
      throw ctx.errors.typeError("invalid " + name + " (not numeric)");
    }
    return value;
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx,
      RubyDate self,
      @Nullable Object year,
      @Nullable Object month,
      @Nullable Object day,
      @Nullable Object start) {
    self.checkFrozen(ctx);
    set(ctx, self, civil(ctx, year, month, day, start), 0, 0L, 0, start);
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyDate initializeCopy(Context ctx, RubyDate self, Object source) {
    self.checkFrozen(ctx);
    if (!(source instanceof RubyDate original)) {
      throw ctx.errors.wrongType(source, "Date");
    }
    return self.become(original);
  }

  @Builtin("new_start")
  public static RubyDate withStart(Context ctx, RubyDate self, @Nullable Object start) {
    RubyDate date = self.twin();
    date.calendar = calendar(ctx, start);
    return date;
  }

  @Primitive("date_with_offset")
  public static RubyDate withOffset(RubyDate original, int offset) {
    RubyDate date = original.twin();
    date.offset = offset;
    return date.moveTo(date.dayNumber(), (long) date.daySecond + offset - original.offset);
  }

  /** {@code day} is nil for a date that does not exist. */
  @Primitive("date_set")
  public static RubyDate set(
      Context ctx,
      RubyDate date,
      Object day,
      long seconds,
      Object nanos,
      int offset,
      @Nullable Object start) {
    if (day == NIL) {
      throw ctx.errors.raise("Date::Error", "invalid date");
    }
    date.calendar = calendar(ctx, start);
    date.nanos = DateArithmetic.simplify(nanos);
    date.offset = offset;
    return date.moveTo(Convert.toInteger(ctx, day), seconds);
  }

  @Primitive("date_civil")
  public static Object civil(
      Context ctx,
      @Nullable Object year,
      @Nullable Object month,
      @Nullable Object day,
      @Nullable Object start) {
    int dayOfMonth = part(ctx, day, "day");
    int monthOfYear = part(ctx, month, "month");
    Calendar calendar = calendar(ctx, start);
    return calendar.dayIn(
        year(ctx, year), near -> calendar.fromCivil(near, monthOfYear, dayOfMonth));
  }

  @Primitive("date_ordinal")
  public static Object ordinal(Context ctx, Object year, Object day, Object start) {
    Calendar calendar = calendar(ctx, start);
    return calendar.dayIn(
        year(ctx, year), near -> calendar.fromOrdinal(near, part(ctx, day, "yday")));
  }

  @Primitive("date_commercial")
  public static Object commercial(Context ctx, Object year, Object week, Object day, Object start) {
    Calendar calendar = calendar(ctx, start);
    return calendar.dayIn(
        year(ctx, year),
        near -> calendar.fromCommercial(near, part(ctx, week, "cweek"), part(ctx, day, "cwday")));
  }

  @Primitive("date_in_week")
  public static Object inWeek(
      Context ctx, Object year, int week, int day, int firstWeekday, Object start) {
    Calendar calendar = calendar(ctx, start);
    return calendar.dayIn(
        year(ctx, year), near -> calendar.fromWeek(near, week, day, firstWeekday));
  }
}
