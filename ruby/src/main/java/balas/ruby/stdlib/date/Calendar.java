package balas.ruby.stdlib.date;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Integers;
import java.util.function.LongUnaryOperator;

/**
 * Conversions between Julian day numbers and dates. The calendar is Julian before the day {@code
 * start}, and Gregorian from then on. Negative months, weeks and days count from the end.
 */
record Calendar(double start) {
  static final Calendar ITALY = new Calendar(2299161);

  /** Stands for the day number of a date that does not exist. */
  static final long INVALID = Long.MIN_VALUE;

  /** Keeps the arithmetic within a long. A farther date is a nearer one, and some periods. */
  private static final long YEAR_LIMIT = 1L << 48;

  static final long DAY_LIMIT = 365 * YEAR_LIMIT;

  /** After so many days both calendars, and the week, are as they were. */
  static final long PERIOD = 71_149_239;

  /** The day numbers of 1 March of the year 0. Years that begin then end with their leap day. */
  private static final long GREGORIAN_EPOCH = 1721120;

  private static final long JULIAN_EPOCH = 1721118;
  private static final int DAYS_IN_4_YEARS = 1461;
  private static final int DAYS_IN_400_YEARS = 146097;

  record Civil(long year, int month, int day) {}

  static int weekday(long day) {
    return Math.floorMod(day + 1, 7);
  }

  boolean isJulian(long day) {
    return (double) day < start;
  }

  long yearsInPeriod(long day) {
    return isJulian(day) ? PERIOD / DAYS_IN_4_YEARS * 4 : PERIOD / DAYS_IN_400_YEARS * 400;
  }

  /**
   * How many periods can be taken from a far day or year, and leave it on its side of the reform.
   */
  static Object periodsIn(Object far, long length) {
    return Integers.add(Integers.divide(far, length), Integers.signum(far) > 0 ? -1L : 2L);
  }

  static Object plusPeriods(Object near, Object periods, long length) {
    return Integers.is(periods, 0) ? near : Integers.add(near, Integers.multiply(periods, length));
  }

  /** The day that {@code find} gives in a year of any size, or nil for {@link #INVALID}. */
  Object dayIn(Object year, LongUnaryOperator find) {
    boolean near = year instanceof Long small && small > -YEAR_LIMIT && small < YEAR_LIMIT;
    long length = yearsInPeriod(Integers.signum(year) * DAY_LIMIT);
    Object periods = near ? (Object) 0L : periodsIn(year, length);
    long day = find.applyAsLong((Long) plusPeriods(year, periods, -length));
    return day == INVALID ? NIL : plusPeriods(day, periods, PERIOD);
  }

  Civil civil(long day) {
    long centuries = 0;
    long rest = day - JULIAN_EPOCH;
    if (!isJulian(day)) {
      centuries = Math.floorDiv(4 * (day - GREGORIAN_EPOCH) + 3, DAYS_IN_400_YEARS);
      rest = day - GREGORIAN_EPOCH - Math.floorDiv(DAYS_IN_400_YEARS * centuries, 4);
    }
    long years = Math.floorDiv(4 * rest + 3, DAYS_IN_4_YEARS);
    int sinceMarch = (int) (rest - Math.floorDiv(DAYS_IN_4_YEARS * years, 4));
    int months = (5 * sinceMarch + 2) / 153;
    return new Civil(
        100 * centuries + years + months / 10,
        (months + 2) % 12 + 1,
        sinceMarch - (153 * months + 2) / 5 + 1);
  }

  long fromCivil(long year, long givenMonth, long day) {
    long month = givenMonth < 0 ? givenMonth + 13 : givenMonth;
    if (month < 1 || month > 12 || day < -31 || day > 31) {
      return INVALID;
    }
    long number =
        day < 0 ? firstOf(year + month / 12, month % 12 + 1) + day : unchecked(year, month, day);
    Civil found = civil(number);
    return found.year == year && found.month == month && (day < 0 || found.day == day)
        ? number
        : INVALID;
  }

  private long unchecked(long year, long month, long day) {
    long years = month <= 2 ? year - 1 : year;
    long days = Math.floorDiv(DAYS_IN_4_YEARS * years, 4) + (153 * ((month + 9) % 12) + 2) / 5;
    long gregorian =
        GREGORIAN_EPOCH + days + day - 1 - Math.floorDiv(years, 100) + Math.floorDiv(years, 400);
    return isJulian(gregorian) ? JULIAN_EPOCH + days + day - 1 : gregorian;
  }

  /** The reform may have dropped the first days of a month. */
  long firstOf(long year, long month) {
    long first = unchecked(year, month, 1);
    return civil(first).day == 1 ? first : (long) start;
  }

  long fromOrdinal(long year, int day) {
    long number = day < 0 ? firstOf(year + 1, 1) + day : firstOf(year, 1) + day - 1;
    return civil(number).year == year ? number : INVALID;
  }

  /** The Monday of the first ISO week. */
  long firstMonday(long year) {
    long fourth = firstOf(year, 1) + 3;
    return fourth - Math.floorMod(fourth, 7);
  }

  long commercialYear(long day) {
    return civil(day - Math.floorMod(day, 7) + 3).year;
  }

  long fromCommercial(long year, int week, int givenDay) {
    int day = givenDay < 0 ? givenDay + 8 : givenDay;
    long monday = week < 0 ? firstMonday(year + 1) + 7L * week : firstMonday(year) + 7L * week - 7;
    return day >= 1 && day <= 7 && commercialYear(monday) == year ? monday + day - 1 : INVALID;
  }

  /** Week 1 begins on the year's first {@code firstWeekday}, as for %U and %W. */
  long fromWeek(long year, int week, int day, int firstWeekday) {
    long seventh = firstOf(year, 1) + 6;
    long number = seventh - weekday(seventh - firstWeekday) + 7L * week - 7 + day;
    return civil(number).year == year ? number : INVALID;
  }
}
