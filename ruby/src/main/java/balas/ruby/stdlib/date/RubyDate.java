package balas.ruby.stdlib.date;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.time.CalendarFields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Date or DateTime. Its day and second are local ones. */
public final class RubyDate extends RubyBasicObject implements CalendarFields {
  static final int DAY_SECONDS = 86_400;
  static final long SECOND_NANOS = 1_000_000_000;
  static final long UNIX_EPOCH = 2440588;

  /** The day number, less the {@link #periods}. */
  long number;

  /** An Integer, which is zero unless the day is past {@link Calendar#DAY_LIMIT}. */
  private Object periods = 0L;

  int daySecond;

  /** An Integer or a Rational, less than a second's worth. */
  Object nanos = 0L;

  int offset;
  Calendar calendar = Calendar.ITALY;
  private Calendar.@Nullable Civil civil;

  RubyDate(Shape shape) {
    super(shape);
  }

  /** Seconds beyond the day carry into it. */
  RubyDate moveTo(Object day, long seconds) {
    Object reached = Integers.add(day, Math.floorDiv(seconds, (long) DAY_SECONDS));
    boolean near =
        reached instanceof Long small && small > -Calendar.DAY_LIMIT && small < Calendar.DAY_LIMIT;
    periods = near ? (Object) 0L : Calendar.periodsIn(reached, Calendar.PERIOD);
    number = (Long) Calendar.plusPeriods(reached, periods, -Calendar.PERIOD);
    daySecond = Math.floorMod(seconds, DAY_SECONDS);
    civil = null;
    return this;
  }

  RubyDate become(RubyDate other) {
    number = other.number;
    periods = other.periods;
    daySecond = other.daySecond;
    nanos = other.nanos;
    offset = other.offset;
    calendar = other.calendar;
    civil = null;
    return this;
  }

  RubyDate twin() {
    return new RubyDate(realClass().bareShape).become(this);
  }

  Calendar.Civil civil() {
    if (civil == null) {
      civil = calendar.civil(number);
    }
    return civil;
  }

  Object dayNumber() {
    return Calendar.plusPeriods(number, periods, Calendar.PERIOD);
  }

  Object utcDay() {
    return Integers.add(dayNumber(), (long) Math.floorDiv(daySecond - offset, DAY_SECONDS));
  }

  long utcSecond() {
    return Math.floorMod(daySecond - offset, DAY_SECONDS);
  }

  @Override
  public Object year() {
    return Calendar.plusPeriods(civil().year(), periods, calendar.yearsInPeriod(number));
  }

  @Override
  public int month() {
    return civil().month();
  }

  @Override
  public int day() {
    return civil().day();
  }

  @Override
  public int hour() {
    return daySecond / 3600;
  }

  @Override
  public int minute() {
    return daySecond / 60 % 60;
  }

  @Override
  public int second() {
    return daySecond % 60;
  }

  @Override
  public int weekday() {
    return Calendar.weekday(number);
  }

  @Override
  public int yearDay() {
    return (int) (number - calendar.firstOf(civil().year(), 1)) + 1;
  }

  @Override
  public int isoWeek() {
    return (int) (number - calendar.firstMonday(calendar.commercialYear(number))) / 7 + 1;
  }

  @Override
  public Object isoYear() {
    return Calendar.plusPeriods(
        calendar.commercialYear(number), periods, calendar.yearsInPeriod(number));
  }
}
