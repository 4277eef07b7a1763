package balas.ruby.core.time;

import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.List;

/**
 * A date and time of day in the Gregorian calendar, in any year. The calendar repeats every 400
 * years, so java.time need only see one such cycle.
 */
record WallClock(BigInteger year, LocalDateTime inCycle, boolean leapSecond)
    implements CalendarFields {
  static final int SECONDS_PER_DAY = 86_400;
  static final BigInteger CYCLE_SECONDS = BigInteger.valueOf(146_097L * SECONDS_PER_DAY);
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

  private static final BigInteger CYCLE_YEARS = BigInteger.valueOf(400);

  /** The reading of a clock that showed 1970-01-01 00:00 that many seconds ago. */
  static WallClock at(BigInteger seconds) {
    BigInteger withinCycle = seconds.mod(CYCLE_SECONDS);
    LocalDateTime inCycle = LocalDateTime.ofEpochSecond(withinCycle.longValue(), 0, ZoneOffset.UTC);
    BigInteger cycles = seconds.subtract(withinCycle).divide(CYCLE_SECONDS);
    return new WallClock(
        cycles.multiply(CYCLE_YEARS).add(BigInteger.valueOf(inCycle.getYear())), inCycle, false);
  }

  /** The inverse of {@link #at}. A field that is too large carries into the next. */
  static Seconds toSeconds(
      BigInteger year, int month, int day, int hour, int minute, Seconds second) {
    BigInteger withinCycle = year.mod(CYCLE_YEARS);
    long days =
        LocalDate.of(withinCycle.intValue(), 1, 1).plusMonths(month - 1L).toEpochDay() + day - 1;
    BigInteger cycles = year.subtract(withinCycle).divide(CYCLE_YEARS);
    BigInteger whole =
        cycles
            .multiply(CYCLE_SECONDS)
            .add(BigInteger.valueOf(days * SECONDS_PER_DAY + hour * 3600L + minute * 60L));
    return Seconds.of(whole, BigInteger.ONE).plus(second);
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
  public BigInteger isoYear() {
    return year.add(
        BigInteger.valueOf(inCycle.get(IsoFields.WEEK_BASED_YEAR) - (long) inCycle.getYear()));
  }
}
