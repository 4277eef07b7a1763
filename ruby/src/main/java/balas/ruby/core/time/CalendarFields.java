package balas.ruby.core.time;

import java.math.BigInteger;

/** A date and a time of day, in whatever calendar. */
public interface CalendarFields {
  BigInteger year();

  int month();

  int day();

  int hour();

  int minute();

  int second();

  /** 0 is Sunday. */
  int weekday();

  int yearDay();

  int isoWeek();

  BigInteger isoYear();
}
