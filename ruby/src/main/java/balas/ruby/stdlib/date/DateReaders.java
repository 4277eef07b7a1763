package balas.ruby.stdlib.date;

import balas.ruby.core.time.Strftime;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;

/** The parts of a date. */
@CoreModule("Date")
public final class DateReaders {
  private DateReaders() {}

  @Builtin("jd")
  public static Object dayNumber(RubyDate self) {
    return self.dayNumber();
  }

  @Builtin("year")
  public static Object year(RubyDate self) {
    return self.year();
  }

  @Builtin({"mon", "month"})
  public static int month(RubyDate self) {
    return self.month();
  }

  @Builtin({"mday", "day"})
  public static int day(RubyDate self) {
    return self.day();
  }

  @Builtin("wday")
  public static int weekday(RubyDate self) {
    return self.weekday();
  }

  @Builtin("yday")
  public static int yearDay(RubyDate self) {
    return self.yearDay();
  }

  @Builtin("cwyear")
  public static Object commercialYear(RubyDate self) {
    return self.isoYear();
  }

  @Builtin("cweek")
  public static int commercialWeek(RubyDate self) {
    return self.isoWeek();
  }

  @Builtin("start")
  public static double start(RubyDate self) {
    return self.calendar.start();
  }

  @Builtin("julian?")
  public static boolean isJulian(RubyDate self) {
    return self.calendar.isJulian(self.number);
  }

  @Primitive("date_second")
  public static int secondOfDay(RubyDate date) {
    return date.daySecond;
  }

  @Primitive("date_nanos")
  public static Object nanos(RubyDate date) {
    return date.nanos;
  }

  @Primitive("date_offset")
  public static int offset(RubyDate date) {
    return date.offset;
  }

  /** The day, second and nanosecond in UTC, the offset and the start. */
  @Primitive("date_state")
  public static RubyArray state(Context ctx, RubyDate date) {
    return RubyArray.of(
        ctx, date.utcDay(), date.utcSecond(), date.nanos, (long) date.offset, start(date));
  }

  @Primitive("date_format")
  public static RubyString format(Context ctx, RubyDate date, RubyString template) {
    String pattern = Strptime.latin(ctx, template, "format");
    String text = Strftime.format(ctx, new DateMoment(date), pattern);
    return RubyString.of(ctx, text.getBytes(StandardCharsets.ISO_8859_1), template.encoding());
  }
}
