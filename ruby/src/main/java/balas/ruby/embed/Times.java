package balas.ruby.embed;

import balas.ruby.core.kernel.Features;
import balas.ruby.core.time.RubyTime;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.stdlib.date.RubyDate;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.JulianFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Between Time, Date and seconds, and {@code java.time}. Java keeps whole nanoseconds. */
final class Times {
  /** What can hold a Time, the one that holds most first. */
  static final List<Class<?>> FOR_TIME =
      List.of(OffsetDateTime.class, ZonedDateTime.class, Instant.class, LocalDateTime.class);

  private static final long NANOS = 1_000_000_000;
  private static final int FIRST_GREGORIAN_YEAR = 1583;

  private Times() {}

  static boolean isTime(Context ctx, Object value) {
    return value instanceof RubyTime
        || (value instanceof RubyDate && ctx.isA(value, (RubyModule) ctx.constant("DateTime")));
  }

  /** Null if the value is none of those that Ruby has a class for. */
  static @Nullable Object toRuby(Context ctx, Object value) {
    return switch (value) {
      case Instant instant -> ctx.send(timeAt(ctx, instant), "utc");
      case OffsetDateTime time ->
          ctx.send(
              timeAt(ctx, time.toInstant()),
              "localtime",
              (long) time.getOffset().getTotalSeconds());
      case ZonedDateTime time -> toRuby(ctx, time.toOffsetDateTime());
      case LocalDateTime time -> localTime(ctx, time);
      case LocalDate date -> date(ctx, date);
      case Duration span when span.getNano() == 0 -> Long.valueOf(span.getSeconds());
      case Duration span -> ctx.send(fraction(ctx, span.getNano()), "+", span.getSeconds());
      default -> null;
    };
  }

  private static RubyTime timeAt(Context ctx, Instant instant) {
    return RubyTime.of(ctx, instant.getEpochSecond(), instant.getNano());
  }

  private static Object fraction(Context ctx, long nanos) {
    return ctx.send(nanos, "quo", NANOS);
  }

  private static Object localTime(Context ctx, LocalDateTime given) {
    Object time =
        ctx.send(
            ctx.core(CoreClass.TIME),
            "local",
            (long) given.getYear(),
            (long) given.getMonthValue(),
            (long) given.getDayOfMonth(),
            (long) given.getHour(),
            (long) given.getMinute(),
            ctx.send(fraction(ctx, given.getNano()), "+", (long) given.getSecond()));
    if (!toJava(ctx, time, LocalDateTime.class).equals(given)) {
      throw ctx.errors.argumentError(given + " does not exist in the local time zone");
    }
    return time;
  }

  /** Java's calendar was Gregorian all along. */
  private static Object date(Context ctx, LocalDate date) {
    Features.require(ctx, "date");
    return ctx.send(
        ctx.constant("Date"),
        "jd",
        date.getLong(JulianFields.JULIAN_DAY),
        ctx.constant(date.getYear() < FIRST_GREGORIAN_YEAR ? "Date::GREGORIAN" : "Date::ITALY"));
  }

  /** For a Time, a DateTime or a Date. */
  static Object toJava(Context ctx, Object value, Class<?> type) {
    try {
      if (!isTime(ctx, value)) {
        return LocalDate.EPOCH.with(JulianFields.JULIAN_DAY, number(ctx, value, "jd"));
      }
      Object time = value instanceof RubyTime ? value : ctx.send(value, "to_time");
      Instant instant = Instant.ofEpochSecond(number(ctx, time, "to_i"), number(ctx, time, "nsec"));
      if (type == Instant.class) {
        return instant;
      }
      OffsetDateTime placed =
          instant.atOffset(ZoneOffset.ofTotalSeconds((int) number(ctx, time, "utc_offset")));
      return type == ZonedDateTime.class
          ? placed.toZonedDateTime()
          : type == LocalDateTime.class ? placed.toLocalDateTime() : placed;
    } catch (DateTimeException e) {
      throw ctx.errors.rangeError("out of the range of java.time: " + e.getMessage());
    }
  }

  static Duration toDuration(Context ctx, Object seconds) {
    Object nanos = ctx.send(ctx.send(ctx.send(seconds, "to_r"), "*", NANOS), "round");
    return Duration.ofSeconds(
        Convert.toLong(ctx, ctx.send(nanos, "div", NANOS)),
        Convert.toLong(ctx, ctx.send(nanos, "%", NANOS)));
  }

  private static long number(Context ctx, Object value, String reader) {
    return Convert.toLong(ctx, ctx.send(value, reader));
  }
}
