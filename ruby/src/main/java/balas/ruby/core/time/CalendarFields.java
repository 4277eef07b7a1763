package balas.ruby.core.time;

/** A date and a time of day, in whatever calendar. */
public interface CalendarFields {
  /** An Integer, as is {@link #isoYear}. */
  Object year();

  int month();

  int day();

  int hour();

  int minute();

  int second();

  /** 0 is Sunday. */
  int weekday();

  int yearDay();

  int isoWeek();

  Object isoYear();
}
