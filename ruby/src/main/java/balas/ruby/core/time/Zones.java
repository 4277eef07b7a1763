package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Operators;
import balas.ruby.core.string.Ascii;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Places a Time by the zone argument of a method: an offset, its text, a timezone object, or nil
 * for the local zone.
 */
final class Zones {
  private static final RubySymbol UTC_TO_LOCAL = RubySymbol.of("utc_to_local");
  private static final RubySymbol LOCAL_TO_UTC = RubySymbol.of("local_to_utc");
  private static final RubySymbol FIND_TIMEZONE = RubySymbol.of("find_timezone");

  /** The letters of the military zones, from one hour east on, and then from one hour west on. */
  private static final String EAST_LETTERS = "ABCDEFGHIKLM";

  private static final String WEST_LETTERS = "NOPQRSTUVWXY";

  private Zones() {}

  static RubyTime setInstant(Context ctx, RubyTime time, Seconds instant, Object zone) {
    if (zone == NIL) {
      return time.setLocal(ctx, instant);
    }
    Object resolved = resolve(ctx, time, zone);
    if (resolved instanceof Placement placement) {
      return time.set(instant, placement);
    }
    RubyTime utc = inUtc(ctx, instant);
    Object local = Dispatch.callIfDefined(ctx, resolved, UTC_TO_LOCAL, utc);
    return time.set(
        instant,
        local == null
            ? fixed(ctx, zone)
            : ofObject(ctx, resolved, wallSecondsOf(ctx, local).minus(instant.floor(0)), utc));
  }

  /** {@code earlier} chooses between the two instants of a repeated hour in the local zone. */
  static RubyTime setWall(Context ctx, RubyTime time, Seconds wall, Object zone, boolean earlier) {
    if (zone == NIL) {
      return time.setLocal(
          ctx,
          wall.minus(
              Seconds.of(
                  SystemZone.of(ctx, SystemZone.currentSetting(ctx)).offsetOfWall(wall, earlier))));
    }
    Object resolved = resolve(ctx, time, zone);
    Placement placement;
    if (resolved instanceof Placement fixed) {
      placement = fixed;
    } else {
      RubyTime shown = inUtc(ctx, wall);
      Object utc = Dispatch.callIfDefined(ctx, resolved, LOCAL_TO_UTC, shown);
      placement =
          utc == null
              ? fixed(ctx, zone)
              : ofObject(
                  ctx,
                  resolved,
                  wall.floor(0).minus(Seconds.from(ctx, ctx.send(utc, Operators.TO_I))),
                  shown);
    }
    return time.set(wall.minus(placement.offset()), placement);
  }

  /** What {@code %Z} shows. */
  static RubyString abbreviation(Context ctx, RubyTime time) {
    Object zone = time.placement(ctx).zone();
    if (zone == NIL || zone instanceof String) {
      return RubyString.of(ctx, zone == NIL ? "" : (String) zone);
    }
    RubyTime utc = inUtc(ctx, time.instant(ctx));
    Object name = Dispatch.callIfDefined(ctx, zone, RubySymbol.of("abbr"), utc);
    if (name == null) {
      name =
          Dispatch.callIfDefined(
              ctx, zone, RubySymbol.of("strftime"), RubyString.of(ctx, "%Z"), utc);
    }
    if (name == null) {
      name = Dispatch.callIfDefined(ctx, zone, RubySymbol.of("name"));
    }
    return Values.asString(ctx, Values.orNil(name));
  }

  /** The timezone object that the class of {@code time} knows by that name, or nil. */
  static Object find(Context ctx, RubyTime time, Object name) {
    return Values.orNil(Dispatch.callIfDefined(ctx, time.realClass(), FIND_TIMEZONE, name));
  }

  /** A fixed Placement, or what may be a timezone object. */
  private static Object resolve(Context ctx, RubyTime time, Object zone) {
    if (Values.isInteger(zone)) {
      return fixed(ctx, zone);
    }
    RubyString text = Convert.tryStr(ctx, zone);
    if (text == null) {
      return zone;
    }
    Placement placement = text.isAscii() ? parse(ctx, text.toString()) : null;
    Object resolved = placement != null ? placement : find(ctx, time, text);
    if (resolved == NIL) {
      throw ctx.errors.argumentError(
          "\"+HH:MM\", \"-HH:MM\", \"UTC\" or \"A\"..\"I\",\"K\"..\"Z\" expected for utc_offset: "
              + text);
    }
    return resolved;
  }

  private static @Nullable Placement parse(Context ctx, String text) {
    if (text.equals("Z") || text.equalsIgnoreCase("UTC")) {
      return Placement.UTC;
    } else if (text.length() == 1) {
      int hours = EAST_LETTERS.indexOf(text) - WEST_LETTERS.indexOf(text);
      return hours == 0 ? null : Placement.fixed(ctx, Seconds.of(3600L * hours));
    } else if (!text.startsWith("+") && !text.startsWith("-")) {
      return null;
    }
    String separator = text.startsWith(":", 3) ? ":" : "";
    long seconds = 0;
    int at = 1;
    for (int unit = 3600; unit > 0 && at < text.length(); unit /= 60) {
      String before = at == 1 ? "" : separator;
      int count = text.startsWith(before, at) ? twoDigitsAt(text, at + before.length()) : -1;
      if (count < 0 || (at > 1 && count >= 60)) {
        return null;
      }
      seconds += (long) count * unit;
      at += before.length() + 2;
    }
    if (at < text.length()) {
      return null;
    }
    boolean west = text.startsWith("-");
    return west && seconds == 0
        ? Placement.UTC
        : Placement.fixed(ctx, Seconds.of(west ? -seconds : seconds));
  }

  private static int twoDigitsAt(String text, int at) {
    return at + 2 <= text.length()
            && Ascii.isDigit(text.charAt(at))
            && Ascii.isDigit(text.charAt(at + 1))
        ? Integer.parseInt(text, at, at + 2, 10)
        : -1;
  }

  private static Placement fixed(Context ctx, Object offset) {
    return Placement.fixed(ctx, Seconds.from(ctx, offset));
  }

  private static Placement ofObject(Context ctx, Object zone, Seconds offset, RubyTime argument) {
    Placement.checkOffset(ctx, offset);
    boolean daylight =
        Values.isTruthy(
            Values.orNil(Dispatch.callIfDefined(ctx, zone, RubySymbol.of("dst?"), argument)));
    return new Placement(Placement.Kind.ZONE_OBJECT, offset, daylight, zone);
  }

  /** What a timezone object is given. */
  private static RubyTime inUtc(Context ctx, Seconds instant) {
    return RubyTime.blank(ctx).set(instant.floor(0), Placement.UTC);
  }

  /** What the clock of a Time, or of something like one, shows. Its own zone does not count. */
  private static Seconds wallSecondsOf(Context ctx, Object timeLike) {
    if (timeLike instanceof RubyTime time) {
      return time.instant(ctx).plus(time.placement(ctx).offset()).floor(0);
    } else if (Values.isInteger(timeLike)) {
      return Seconds.from(ctx, timeLike);
    }
    List<Object> fields = new ArrayList<>();
    for (String name : List.of("year", "mon", "mday", "hour", "min", "sec")) {
      fields.add(ctx.send(timeLike, name));
    }
    return TimeFields.toWall(ctx, fields.toArray()).floor(0);
  }
}
