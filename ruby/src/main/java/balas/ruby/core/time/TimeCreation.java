package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods that make a Time. */
@CoreModule("Time")
public final class TimeCreation {
  private static final int ZONE_POSITION = 6;

  /** {@code Time.utc} and {@code Time.local} also take what {@code to_a} gives. */
  private static final int TO_A_SIZE = 10;

  private static final int TO_A_DAYLIGHT = 8;

  private TimeCreation() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static RubyTime initialize(
      Context ctx, RubyTime self, Object[] fields, Keywords keywords) {
    if (fields.length > ZONE_POSITION + 1) {
      throw ctx.errors.wrongArgumentCount(fields.length, 0, ZONE_POSITION + 1);
    }
    self.checkUninitialized(ctx);
    Object zone = Values.orNil(keywords.allowOnly(ctx, "in", "precision").get(ctx, "in"));
    if (fields.length == 0) {
      return Zones.setInstant(ctx, self, Seconds.ofNanos(ctx.runtime.host.realTimeNanos()), zone);
    } else if (fields.length == 1 && fields[0] instanceof RubyString text) {
      Object precision = keywords.get(ctx, "precision");
      return TimeParser.initialize(
          ctx,
          self,
          text,
          zone,
          precision == null
              ? Seconds.NANO_DIGITS
              : precision == NIL ? -1 : Convert.toLong(ctx, precision));
    } else if (fields.length > ZONE_POSITION && fields[ZONE_POSITION] != NIL) {
      if (zone != NIL) {
        throw ctx.errors.argumentError(
            "timezone argument given as positional and keyword arguments");
      }
      zone = fields[ZONE_POSITION];
    }
    Seconds wall =
        TimeFields.toWall(ctx, Arrays.copyOf(fields, Math.min(fields.length, ZONE_POSITION)));
    boolean daylight = zone == RubySymbol.of("dst");
    Zones.setWall(ctx, self, wall, daylight || zone == RubySymbol.of("std") ? NIL : zone, daylight);
    return withLeapSeconds(ctx, self, fields);
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyTime initializeCopy(Context ctx, RubyTime self, Object original) {
    if (self == original) {
      return self;
    }
    self.checkUninitialized(ctx);
    if (!(original instanceof RubyTime other) || other.realClass() != self.realClass()) {
      throw ctx.errors.typeError("initialize_copy should take same class object");
    }
    return self.copyFrom(ctx, other);
  }

  @Builtin(value = "now", kind = Builtin.Kind.SINGLETON)
  public static RubyTime now(Context ctx, RubyClass self, Keywords keywords) {
    return Zones.setInstant(
        ctx,
        new RubyTime(self.bareShape),
        Seconds.ofNanos(ctx.runtime.host.realTimeNanos()),
        zoneIn(ctx, keywords));
  }

  @Builtin(value = "at", kind = Builtin.Kind.SINGLETON)
  public static RubyTime at(
      Context ctx,
      RubyClass self,
      Object seconds,
      @Nullable Object fraction,
      @Nullable Object unit,
      Keywords keywords) {
    RubyTime time = new RubyTime(self.bareShape);
    Object zone = zoneIn(ctx, keywords);
    if (fraction == null && seconds instanceof RubyTime other) {
      return zone == NIL
          ? time.copyFrom(ctx, other)
          : Zones.setInstant(ctx, time, other.instant(ctx), zone);
    }
    Seconds instant = Seconds.from(ctx, seconds);
    if (fraction != null) {
      long perSecond = unitsPerSecond(ctx, unit);
      instant = instant.plus(Seconds.from(ctx, fraction).dividedBy(perSecond));
    }
    return Zones.setInstant(ctx, time, instant, zone);
  }

  private static long unitsPerSecond(Context ctx, @Nullable Object unit) {
    return switch (unit == null ? "usec" : unit instanceof RubySymbol symbol ? symbol.name : "") {
      case "millisecond" -> 1_000;
      case "usec", "microsecond" -> 1_000_000;
      case "nsec", "nanosecond" -> Seconds.NANOS_PER_SECOND;
      default ->
          throw ctx.errors.argumentError(
              "unexpected unit: " + Values.asString(ctx, Values.orNil(unit)));
    };
  }

  private static Object zoneIn(Context ctx, Keywords keywords) {
    return Values.orNil(keywords.allowOnly(ctx, "in").get(ctx, "in"));
  }

  @Builtin(
      value = {"utc", "gm"},
      kind = Builtin.Kind.SINGLETON)
  public static RubyTime utc(Context ctx, RubyClass self, Object[] fields) {
    return withLeapSeconds(
        ctx, new RubyTime(self.bareShape).set(wall(ctx, fields), Placement.UTC), fields);
  }

  @Builtin(
      value = {"local", "mktime"},
      kind = Builtin.Kind.SINGLETON)
  public static RubyTime local(Context ctx, RubyClass self, Object[] fields) {
    boolean earlier = fields.length == TO_A_SIZE && Values.isTruthy(fields[TO_A_DAYLIGHT]);
    return withLeapSeconds(
        ctx,
        Zones.setWall(ctx, new RubyTime(self.bareShape), wall(ctx, fields), NIL, earlier),
        fields);
  }

  static RubyTime withLeapSeconds(Context ctx, RubyTime time, Object[] fields) {
    int place = fields.length == TO_A_SIZE ? 0 : 5;
    return LeapSeconds.current(ctx)
        .correct(
            ctx,
            time,
            place < fields.length && fields[place] instanceof Long second && second == 60);
  }

  private static Seconds wall(Context ctx, Object[] fields) {
    if (fields.length == TO_A_SIZE) {
      return TimeFields.toWall(ctx, Arrays.asList(fields).subList(0, 6).reversed().toArray());
    } else if (fields.length < 1 || fields.length > 8) {
      throw ctx.errors.wrongArgumentCount(fields.length, 1, 8);
    }
    // Of eight arguments, the last two are ignored, as they once were a zone's.
    return TimeFields.toWall(ctx, fields.length == 8 ? Arrays.copyOf(fields, 6) : fields);
  }
}
