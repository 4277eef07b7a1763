package balas.ruby.core.range;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** The first, last, least and greatest elements of a range. */
@CoreModule("Range")
public final class RangeExtremes {
  private RangeExtremes() {}

  @Builtin("first")
  public static Object first(Context ctx, RubyRange self, @Nullable Object count) {
    if (self.begin == NIL) {
      throw ctx.errors.rangeError("cannot get the first element of beginless range");
    } else if (count == null) {
      return self.begin;
    }
    long wanted = toCount(ctx, count);
    if (wanted == 0) {
      RangeIteration.checkDiscrete(ctx, self.begin);
    }
    return RangeBasics.callSuper(ctx, self, "first", Arguments.of(wanted), null);
  }

  @Builtin("last")
  public static Object last(Context ctx, RubyRange self, @Nullable Object count) {
    if (self.end == NIL) {
      throw ctx.errors.rangeError("cannot get the last element of endless range");
    } else if (count == null) {
      return self.end;
    } else if (!hasIntegerTop(self) || !RangeIteration.hasOwnEach(self)) {
      return ctx.send(RangeIteration.toArray(ctx, self), "last", count);
    }
    Object last = RangeIteration.lastInteger(self);
    Object first = Integers.subtract(last, toCount(ctx, count) - 1);
    return RangeIteration.toArray(
        ctx,
        RubyRange.of(
            ctx,
            self.begin != NIL && Integers.compare(first, self.begin) < 0 ? self.begin : first,
            last,
            false));
  }

  /** Whether the range can be counted down from its end. */
  private static boolean hasIntegerTop(RubyRange range) {
    return Values.isInteger(range.end) && (range.begin == NIL || Values.isInteger(range.begin));
  }

  private static long toCount(Context ctx, Object count) {
    long wanted = Convert.toLong(ctx, count);
    if (wanted < 0) {
      throw ctx.errors.argumentError("negative array size");
    }
    return wanted;
  }

  @Builtin("min")
  public static Object minimum(
      Context ctx, RubyRange self, @Nullable Object count, @Nullable RubyProc block) {
    if (self.begin == NIL) {
      throw ctx.errors.rangeError("cannot get the minimum of beginless range");
    } else if (block != null) {
      if (self.end == NIL) {
        throw ctx.errors.rangeError(
            "cannot get the minimum of endless range with custom comparison method");
      }
      return RangeBasics.callSuper(ctx, self, "min", optional(count), block);
    } else if (count != null) {
      return first(ctx, self, count);
    }
    int order = self.end == NIL ? -1 : Comparisons.compare(ctx, self.begin, self.end);
    return order > 0 || (order == 0 && self.exclusive) ? NIL : self.begin;
  }

  @Builtin("max")
  public static Object maximum(
      Context ctx, RubyRange self, @Nullable Object count, @Nullable RubyProc block) {
    if (self.end == NIL) {
      throw ctx.errors.rangeError("cannot get the maximum of endless range");
    } else if (block == null
        && count != null
        && count != NIL
        && (self.begin == NIL || hasIntegerTop(self))) {
      Object descending = ctx.send(self, "reverse_each");
      return ctx.send(descending, "first", toCount(ctx, count));
    } else if (block != null
        || count != null
        || (self.exclusive && !Numbers.isNumeric(ctx, self.end))) {
      if (self.begin == NIL) {
        throw ctx.errors.rangeError(
            "cannot get the maximum of beginless range with custom comparison method");
      }
      return RangeBasics.callSuper(ctx, self, "max", optional(count), block);
    }
    int order = self.begin == NIL ? -1 : Comparisons.compare(ctx, self.begin, self.end);
    if (order > 0 || !self.exclusive) {
      return order > 0 ? NIL : self.end;
    } else if (!Values.isInteger(self.end)) {
      throw ctx.errors.typeError("cannot exclude non Integer end value");
    } else if (order == 0) {
      return NIL;
    } else if (self.begin != NIL && !Values.isInteger(self.begin)) {
      throw ctx.errors.typeError("cannot exclude end value with non Integer begin value");
    }
    return RangeIteration.lastInteger(self);
  }

  @Builtin("minmax")
  public static Object extremes(Context ctx, RubyRange self, @Nullable RubyProc block) {
    return block != null
        ? RangeBasics.callSuper(ctx, self, "minmax", Arguments.NONE, block)
        : RubyArray.of(ctx, ctx.send(self, "min"), ctx.send(self, "max"));
  }

  private static Arguments optional(@Nullable Object argument) {
    return argument == null ? Arguments.NONE : Arguments.of(argument);
  }
}
