package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import org.jspecify.annotations.Nullable;

/** The methods of Time that compare it, move it or change its zone. */
@CoreModule("Time")
public final class TimeArithmetic {
  private TimeArithmetic() {}

  @Builtin("+")
  public static RubyTime plus(Context ctx, RubyTime self, Object seconds) {
    if (seconds instanceof RubyTime) {
      throw ctx.errors.typeError("time + time?");
    }
    return movedTo(ctx, self, self.instant(ctx).plus(Seconds.from(ctx, seconds)));
  }

  @Builtin("-")
  public static Object minus(Context ctx, RubyTime self, Object other) {
    if (other instanceof RubyTime time) {
      return self.instant(ctx).minus(time.instant(ctx)).toDouble();
    }
    return movedTo(ctx, self, self.instant(ctx).minus(Seconds.from(ctx, other)));
  }

  @Builtin("round")
  public static RubyTime round(Context ctx, RubyTime self, @Nullable Object digits) {
    return movedTo(ctx, self, self.instant(ctx).round(digits(ctx, digits)));
  }

  @Builtin("floor")
  public static RubyTime floor(Context ctx, RubyTime self, @Nullable Object digits) {
    return movedTo(ctx, self, self.instant(ctx).floor(digits(ctx, digits)));
  }

  @Builtin("ceil")
  public static RubyTime ceiling(Context ctx, RubyTime self, @Nullable Object digits) {
    return movedTo(ctx, self, self.instant(ctx).negated().floor(digits(ctx, digits)).negated());
  }

  private static int digits(Context ctx, @Nullable Object given) {
    int digits = given == null || given == NIL ? 0 : Convert.toInt(ctx, given);
    if (digits < 0) {
      throw ctx.errors.argumentError("negative ndigits given");
    }
    return digits;
  }

  private static RubyTime movedTo(Context ctx, RubyTime time, Seconds instant) {
    return RubyTime.blank(ctx).setLike(ctx, instant, time);
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyTime self, Object other) {
    if (other instanceof RubyTime time) {
      return (long) self.instant(ctx).compareTo(time.instant(ctx));
    } else if (!ctx.recursion.enter("<=>", self, other)) {
      return NIL;
    }
    try {
      Object inverse = Values.orNil(Dispatch.callIfDefined(ctx, other, Names.COMPARE, self));
      return inverse == NIL ? NIL : (long) -Comparisons.toSign(ctx, inverse, self, other);
    } finally {
      ctx.recursion.leave("<=>", self, other);
    }
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, RubyTime self, Object other) {
    return other instanceof RubyTime time && self.instant(ctx).equals(time.instant(ctx));
  }

  @Builtin("hash")
  public static int hash(Context ctx, RubyTime self) {
    return self.instant(ctx).hashCode();
  }

  @Builtin({"utc", "gmtime"})
  public static RubyTime toUtc(Context ctx, RubyTime self) {
    if (!TimeReaders.isUtc(ctx, self)) {
      self.checkFrozen(ctx);
    }
    return self.set(self.instant(ctx), Placement.UTC);
  }

  @Builtin({"getutc", "getgm"})
  public static RubyTime inUtc(Context ctx, RubyTime self) {
    return self.blankOfSameClass().set(self.instant(ctx), Placement.UTC);
  }

  @Builtin("localtime")
  public static RubyTime toLocal(Context ctx, RubyTime self, @Nullable Object zone) {
    Placement.Kind kind = self.placement(ctx).kind();
    if (Values.orNil(zone) == NIL
        && (kind == Placement.Kind.SYSTEM_ZONE || kind == Placement.Kind.ZONE_OBJECT)) {
      return self;
    }
    self.checkFrozen(ctx);
    return Zones.setInstant(ctx, self, self.instant(ctx), Values.orNil(zone));
  }

  @Builtin("getlocal")
  public static RubyTime inLocal(Context ctx, RubyTime self, @Nullable Object zone) {
    return Zones.setInstant(ctx, self.blankOfSameClass(), self.instant(ctx), Values.orNil(zone));
  }
}
