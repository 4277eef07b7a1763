package balas.ruby.core.time;

import balas.ruby.core.numeric.Integers;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.List;

/**
 * A date and time of day in the Gregorian calendar, in any year. The calendar repeats every 400
 * years, so java.time need only see one such cycle.
 */
record WallClock(Object year, LocalDateTime inCycle, boolean leapSecond) implements CalendarFields {
  static final int SECONDS_PER_DAY = 86_400;
  static final long CYCLE_SECONDS = 146_097L * SECONDS_PER_DAY;
  static final List<String> MONTH_NAMES =
      List.of(
          "January",
          "February",
          "March",
          "April",
          "May",
          "June",
          "July",
          "August",
          "September",
          "October",
          "November",
          "December");

  private static final long CYCLE_YEARS = 400;

  /** The reading of a clock that showed 1970-01-01 00:00 that many seconds ago. */
  static WallClock at(Object seconds) {
    LocalDateTime inCycle =
        LocalDateTime.ofEpochSecond(
            (Long) Integers.modulo(seconds, CYCLE_SECONDS), 0, ZoneOffset.UTC);
    Object years = Integers.multiply(Integers.divide(seconds, CYCLE_SECONDS), CYCLE_YEARS);
    return new WallClock(Integers.add(years, (long) inCycle.getYear()), inCycle, false);
  }

  /** The inverse of {@link #at}. A field that is too large carries into the next. */
  static Seconds toSeconds(Object year, int month, int day, int hour, int minute, Seconds second) {
    int withinCycle = ((Long) Integers.modulo(year, CYCLE_YEARS)).intValue();
    long days = LocalDate.of(withinCycle, 1, 1).plusMonths(month - 1L).toEpochDay() + day - 1;
    Object cycles = Integers.multiply(Integers.divide(year, CYCLE_YEARS), CYCLE_SECONDS);
    return second.plus(
        Seconds.ofInteger(
            Integers.add(cycles, days * SECONDS_PER_DAY + hour * 3600L + minute * 60L)));
  }

  @Override
  public int month() {
    return inCycle.getMonthValue();
  }

  @Override
  public int day() {
    return inCycle.getDayOfMonth();
  }

  @Override
  public int hour() {
    return inCycle.getHour();
  }

  @Override
  public int minute() {
    return inCycle.getMinute();
  }

  @Override
  public int second() {
    return leapSecond ? 60 : inCycle.getSecond();
  }

  @Override
  public int weekday() {
    return inCycle.getDayOfWeek().getValue() % 7;
  }

  @Override
  public int yearDay() {
    return inCycle.getDayOfYear();
  }

  @Override
  public int isoWeek() {
    return inCycle.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
  }

  @Override
  public Object isoYear() {
    return Integers.add(year, inCycle.get(IsoFields.WEEK_BASED_YEAR) - (long) inCycle.getYear());
  }
}
