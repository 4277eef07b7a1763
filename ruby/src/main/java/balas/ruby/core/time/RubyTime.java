package balas.ruby.core.time;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Time. It consults its zone and the calendar only when it is asked for a field. */
public final class RubyTime extends RubyBasicObject {
  /** Since the epoch. Null until it is initialized. */
  private @Nullable Seconds instant;

  /** Null while {@link #zoneSetting} has not been looked up. */
  private @Nullable Placement placement;

  private String zoneSetting = "";
  private @Nullable WallClock clock;

  RubyTime(Shape shape) {
    super(shape);
  }

  /** A local time. */
  public static RubyTime of(Context ctx, long epochSeconds, long nanos) {
    return blank(ctx).setLocal(ctx, Seconds.of(epochSeconds).plus(Seconds.ofNanos(nanos)));
  }

  static RubyTime blank(Context ctx) {
    return new RubyTime(ctx.core(CoreClass.TIME).bareShape);
  }

  RubyTime blankOfSameClass() {
    return new RubyTime(realClass().bareShape);
  }

  RubyTime set(Seconds newInstant, Placement newPlacement) {
    instant = newInstant;
    placement = newPlacement;
    clock = null;
    return this;
  }

  RubyTime setLocal(Context ctx, Seconds newInstant) {
    zoneSetting = SystemZone.currentSetting(ctx);
    instant = newInstant;
    placement = null;
    clock = null;
    return this;
  }

  RubyTime copyFrom(Context ctx, RubyTime other) {
    instant = other.instant(ctx);
    placement = other.placement;
    zoneSetting = other.zoneSetting;
    clock = other.clock;
    return this;
  }

  /** Takes the instant, and shows it in the zone of {@code model}. */
  RubyTime setLike(Context ctx, Seconds newInstant, RubyTime model) {
    Placement like = model.placement;
    if (like == null || like.kind() == Placement.Kind.SYSTEM_ZONE) {
      setLocal(ctx, newInstant);
      zoneSetting = model.zoneSetting;
      return this;
    }
    return like.kind() == Placement.Kind.ZONE_OBJECT
        ? Zones.setInstant(ctx, this, newInstant, like.zone())
        : set(newInstant, like);
  }

  void checkUninitialized(Context ctx) {
    checkFrozen(ctx);
    if (instant != null) {
      throw ctx.errors.typeError("already initialized Time");
    }
  }

  Seconds instant(Context ctx) {
    if (instant == null) {
      throw ctx.errors.typeError("uninitialized Time");
    }
    return instant;
  }

  Placement placement(Context ctx) {
    if (placement == null) {
      Seconds known = instant(ctx);
      placement = Placement.of(SystemZone.of(ctx, zoneSetting).periodAt(known));
    }
    return placement;
  }

  WallClock clock(Context ctx) {
    if (clock == null) {
      clock = LeapSeconds.current(ctx).clockAt(instant(ctx), placement(ctx).offset());
    }
    return clock;
  }

  /** What the clock shows past the second. */
  Seconds fraction(Context ctx) {
    return (placement == null ? instant(ctx) : instant(ctx).plus(placement.offset())).fraction();
  }
}
