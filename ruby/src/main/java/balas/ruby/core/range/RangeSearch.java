package balas.ruby.core.range;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.NumberConversions;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** {@code Range#bsearch}. Floats are searched as the Integers that their bits make. */
@CoreModule("Range")
public final class RangeSearch {
  private final Context ctx;
  private final RubyProc block;
  private final boolean floats;

  /** The least value so far for which the block gave true, or one for which it gave zero. */
  private Object found = NIL;

  private RangeSearch(Context ctx, RubyProc block, boolean floats) {
    this.ctx = ctx;
    this.block = block;
    this.floats = floats;
  }

  @Builtin("bsearch")
  public static Object search(Context ctx, RubyRange self, @Nullable RubyProc block) {
    boolean floats = self.begin instanceof Double || self.end instanceof Double;
    Object begin = self.begin == NIL ? self.end : self.begin;
    if (!floats && !(Values.isInteger(begin) && (self.end == NIL || Values.isInteger(self.end)))) {
      throw ctx.errors.typeError("can't do binary search for " + ctx.classOf(self.begin));
    } else if (block == null) {
      return Enumerators.create(ctx, self, "bsearch", Arguments.NONE, null);
    }
    RangeSearch search = new RangeSearch(ctx, block, floats);
    if (floats) {
      long low = toOrdinal(ctx, self.begin == NIL ? Double.NEGATIVE_INFINITY : self.begin);
      long high = toOrdinal(ctx, self.end == NIL ? Double.POSITIVE_INFINITY : self.end);
      search.between(low, self.exclusive ? high - 1 : high);
    } else if (RangeIteration.hasIntegerEnds(self)) {
      search.between(self.begin, RangeIteration.lastInteger(self));
    } else if (self.end == NIL) {
      search.outwardsFrom(self.begin, 1);
    } else {
      search.outwardsFrom(RangeIteration.lastInteger(self), -1);
    }
    return search.found;
  }

  private static long toOrdinal(Context ctx, Object end) {
    double value = NumberConversions.toFloat(ctx, end);
    long magnitude = Double.doubleToLongBits(Math.abs(value));
    return value < 0 ? -magnitude : magnitude;
  }

  /** Doubles the distance until it has passed what is sought. */
  private void outwardsFrom(Object start, long direction) {
    for (Object reach = direction; ; reach = Integers.multiply(reach, 2L)) {
      Object far = Integers.add(start, reach);
      int side = probe(far);
      if (side != direction) {
        if (side != 0) {
          between(direction > 0 ? start : far, direction > 0 ? far : start);
        }
        return;
      }
    }
  }

  private void between(Object first, Object last) {
    Object low = first;
    Object high = last;
    while (Integers.compare(low, high) <= 0) {
      Object middle = Integers.divide(Integers.add(low, high), 2L);
      int side = probe(middle);
      if (side == 0) {
        return;
      } else if (side < 0) {
        high = Integers.subtract(middle, 1L);
      } else {
        low = Integers.add(middle, 1L);
      }
    }
  }

  /** On which side of the position the answer lies, or zero if it is the answer. */
  private int probe(Object position) {
    Object value = position;
    if (floats && position instanceof Long bits) {
      value = Math.copySign(Double.longBitsToDouble(Math.abs(bits)), bits.doubleValue());
    }
    Object verdict = block.call(ctx, value);
    if (!Values.isTruthy(verdict)) {
      return 1;
    } else if (!(verdict instanceof Boolean) && !Numbers.isNumeric(ctx, verdict)) {
      throw ctx.errors.typeError(
          "wrong argument type " + ctx.classOf(verdict) + " (must be numeric, true, false or nil)");
    }
    int side = verdict instanceof Boolean ? -1 : Comparisons.compare(ctx, verdict, 0L);
    if (side == 0 || verdict instanceof Boolean) {
      found = value;
    }
    return side;
  }
}
