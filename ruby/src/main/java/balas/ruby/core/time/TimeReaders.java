package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of Time that give its fields. */
@CoreModule("Time")
public final class TimeReaders {
  private static final List<String> KEYS =
      List.of(
          "year", "month", "day", "yday", "wday", "hour", "min", "sec", "subsec", "dst", "zone");

  private TimeReaders() {}

  @Builtin({"to_i", "tv_sec"})
  public static Object toInteger(Context ctx, RubyTime self) {
    return self.instant(ctx).whole();
  }

  @Builtin("to_f")
  public static double toFloat(Context ctx, RubyTime self) {
    return self.instant(ctx).toDouble();
  }

  @Builtin("to_r")
  public static Object toRational(Context ctx, RubyTime self) {
    return self.instant(ctx).toRational(ctx);
  }

  @Builtin("subsec")
  public static Object subsecond(Context ctx, RubyTime self) {
    return self.instant(ctx).fraction().toNumber(ctx);
  }

  @Builtin({"usec", "tv_usec"})
  public static long microsecond(Context ctx, RubyTime self) {
    return nanosecond(ctx, self) / 1000;
  }

  @Builtin({"nsec", "tv_nsec"})
  public static long nanosecond(Context ctx, RubyTime self) {
    return (Long) self.instant(ctx).places(Seconds.NANO_DIGITS);
  }

  @Builtin("year")
  public static Object year(Context ctx, RubyTime self) {
    return self.clock(ctx).year();
  }

  @Builtin({"mon", "month"})
  public static long month(Context ctx, RubyTime self) {
    return self.clock(ctx).month();
  }

  @Builtin({"mday", "day"})
  public static long day(Context ctx, RubyTime self) {
    return self.clock(ctx).day();
  }

  @Builtin("hour")
  public static long hour(Context ctx, RubyTime self) {
    return self.clock(ctx).hour();
  }

  @Builtin("min")
  public static long minute(Context ctx, RubyTime self) {
    return self.clock(ctx).minute();
  }

  @Builtin("sec")
  public static long second(Context ctx, RubyTime self) {
    return self.clock(ctx).second();
  }

  @Builtin("wday")
  public static long weekday(Context ctx, RubyTime self) {
    return self.clock(ctx).weekday();
  }

  @Builtin("yday")
  public static long yearDay(Context ctx, RubyTime self) {
    return self.clock(ctx).yearDay();
  }

  @Builtin("sunday?")
  public static boolean isSunday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 0;
  }

  @Builtin("monday?")
  public static boolean isMonday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 1;
  }

  @Builtin("tuesday?")
  public static boolean isTuesday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 2;
  }

  @Builtin("wednesday?")
  public static boolean isWednesday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 3;
  }

  @Builtin("thursday?")
  public static boolean isThursday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 4;
  }

  @Builtin("friday?")
  public static boolean isFriday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 5;
  }

  @Builtin("saturday?")
  public static boolean isSaturday(Context ctx, RubyTime self) {
    return weekday(ctx, self) == 6;
  }

  @Builtin({"utc?", "gmt?"})
  public static boolean isUtc(Context ctx, RubyTime self) {
    return self.placement(ctx).kind() == Placement.Kind.UTC;
  }

  @Builtin({"isdst", "dst?"})
  public static boolean isDaylight(Context ctx, RubyTime self) {
    return self.placement(ctx).daylight();
  }

  @Builtin({"utc_offset", "gmt_offset", "gmtoff"})
  public static Object offset(Context ctx, RubyTime self) {
    return self.placement(ctx).offset().toNumber(ctx);
  }

  @Builtin("zone")
  public static Object zone(Context ctx, RubyTime self) {
    Object zone = self.placement(ctx).zone();
    return zone instanceof String name ? RubyString.ofAscii(ctx, name) : zone;
  }

  @Builtin("to_a")
  public static RubyArray toA(Context ctx, RubyTime self) {
    return RubyArray.of(
        ctx,
        second(ctx, self),
        minute(ctx, self),
        hour(ctx, self),
        day(ctx, self),
        month(ctx, self),
        year(ctx, self),
        weekday(ctx, self),
        yearDay(ctx, self),
        isDaylight(ctx, self),
        zone(ctx, self));
  }

  @Builtin("deconstruct_keys")
  public static RubyHash deconstructKeys(Context ctx, RubyTime self, Object keys) {
    RubyArray wanted = keys instanceof RubyArray list ? list : RubyArray.create(ctx);
    if (keys == NIL) {
      for (String name : KEYS) {
        wanted.add(RubySymbol.of(name));
      }
    } else if (keys != wanted) {
      throw ctx.errors.wrongType(keys, "Array or nil");
    }
    RubyHash fields = RubyHash.create(ctx);
    for (Object key : wanted.toArray()) {
      Object value = key instanceof RubySymbol symbol ? field(ctx, self, symbol.name) : null;
      if (value != null) {
        fields.put(ctx, key, value);
      }
    }
    return fields;
  }

  private static @Nullable Object field(Context ctx, RubyTime time, String name) {
    return switch (name) {
      case "year" -> year(ctx, time);
      case "mon", "month" -> month(ctx, time);
      case "day" -> day(ctx, time);
      case "yday" -> yearDay(ctx, time);
      case "wday" -> weekday(ctx, time);
      case "hour" -> hour(ctx, time);
      case "min" -> minute(ctx, time);
      case "sec" -> second(ctx, time);
      case "subsec" -> subsecond(ctx, time);
      case "dst" -> isDaylight(ctx, time);
      case "zone" -> zone(ctx, time);
      default -> null;
    };
  }
}
