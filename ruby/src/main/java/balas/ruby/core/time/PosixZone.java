package balas.ruby.core.time;

import balas.ruby.core.string.Ascii;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import org.jspecify.annotations.Nullable;

/** A zone in the notation of the TZ variable, such as {@code CET-1CEST,M3.5.0,M10.5.0/3}. */
final class PosixZone {
  private static final int HOUR = 3600;
  private static final String DEFAULT_RULES = ",M3.2.0,M11.1.0";

  /** A yearly change of the clocks. The kind is 'M', 'J', or ' ' for a day counted from zero. */
  private record Rule(char kind, int month, int week, int day, int time) {
    long wallSeconds(int year) {
      LocalDate date = LocalDate.of(year, month, 1);
      if (kind == 'M') {
        date =
            date.with(
                TemporalAdjusters.dayOfWeekInMonth(
                    week == 5 ? -1 : week, DayOfWeek.SUNDAY.plus(day)));
      } else {
        date = date.plusDays(kind == 'J' && !(date.isLeapYear() && day >= 60) ? day - 1 : day);
      }
      return date.toEpochDay() * WallClock.SECONDS_PER_DAY + time;
    }
  }

  private record Summer(ZonePeriod period, Rule start, Rule end) {}

  private final ZonePeriod standard;
  private final @Nullable Summer summer;
  private String text;
  private int position;

  // The summer of the year that was last asked about.
  private int knownYear = Integer.MIN_VALUE;
  private long start;
  private long end;

  /** What cannot be read counts as UTC, as in the C library. */
  PosixZone(String notation) {
    text = notation;
    String name = name();
    boolean hasOffset = !name.isEmpty() && isTimeAhead();
    standard = new ZonePeriod(hasOffset ? -time() : 0, false, name);
    String summerName = hasOffset ? name() : "";
    if (summerName.isEmpty()) {
      summer = null;
      return;
    }
    ZonePeriod period =
        new ZonePeriod(isTimeAhead() ? -time() : standard.offset() + HOUR, true, summerName);
    if (position == text.length()) {
      text += DEFAULT_RULES;
    }
    summer = new Summer(period, rule(), rule());
  }

  ZonePeriod periodAt(long instant) {
    if (summer == null) {
      return standard;
    }
    int year =
        LocalDate.ofEpochDay(Math.floorDiv(instant + standard.offset(), WallClock.SECONDS_PER_DAY))
            .getYear();
    if (year != knownYear) {
      start = summer.start().wallSeconds(year) - standard.offset();
      end = summer.end().wallSeconds(year) - summer.period().offset();
      knownYear = year;
    }
    boolean inSummer =
        start <= end ? instant >= start && instant < end : instant >= start || instant < end;
    return inSummer ? summer.period() : standard;
  }

  private String name() {
    boolean quoted = skip('<');
    int from = position;
    while (quoted ? peek() != '>' && peek() != 0 : Ascii.isLetter(peek())) {
      position++;
    }
    String name = text.substring(from, position);
    skip('>');
    return name.length() < 3 ? "" : name;
  }

  private Rule rule() {
    skip(',');
    char kind = skip('M') ? 'M' : skip('J') ? 'J' : ' ';
    int month = 1;
    int week = 1;
    if (kind == 'M') {
      month = Math.clamp(number(), 1, 12);
      week = skip('.') ? Math.clamp(number(), 1, 5) : 1;
      skip('.');
    }
    int day = number();
    return new Rule(kind, month, week, day, skip('/') ? time() : 2 * HOUR);
  }

  private boolean isTimeAhead() {
    return peek() == '+' || peek() == '-' || Ascii.isDigit(peek());
  }

  private int time() {
    int sign = !skip('+') && skip('-') ? -1 : 1;
    int seconds = number() * HOUR;
    seconds += skip(':') ? number() * 60 : 0;
    return sign * (seconds + (skip(':') ? number() : 0));
  }

  private int number() {
    int value = 0;
    for (; Ascii.isDigit(peek()); position++) {
      value = Math.min(10 * value + peek() - '0', 999);
    }
    return value;
  }

  private boolean skip(char expected) {
    boolean found = peek() == expected;
    position += found ? 1 : 0;
    return found;
  }

  private char peek() {
    return position < text.length() ? text.charAt(position) : 0;
  }
}
