package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.core.numeric.Operators;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Walks from one number towards another in equal steps. A nil end is never reached. */
public final class Stepping {
  private Stepping() {}

  /** All of {@code Numeric#step} but its loop over small Integers. */
  @Primitive("numeric_step")
  public static Object numericStep(
      Context ctx, Object self, RubyArray given, RubyHash options, @Nullable RubyProc block) {
    Object to = options.get(ctx, RubySymbol.of("to"));
    Object by = options.get(ctx, RubySymbol.of("by"));
    if (to != null && given.size > 0) {
      throw ctx.errors.argumentError("to is given twice");
    } else if (by != null && given.size > 1) {
      throw ctx.errors.argumentError("step is given twice");
    } else if (block != null && given.size > 1 && given.get(1) == NIL) {
      throw ctx.errors.typeError("step must be numeric");
    }
    Object end = to != null ? to : given.at(0);
    Object stated = by != null ? by : given.at(1);
    Object step = stated == NIL ? 1L : stated;
    if (Values.isEqual(ctx, step, 0L)) {
      throw ctx.errors.argumentError("step can't be 0");
    } else if (block != null) {
      each(ctx, self, end, step, false, block);
      return self;
    }
    if (options.size() > 0) {
      given.add(options);
    }
    Arguments arguments = new Arguments(given.toArray(), options.size() > 0);
    return (end == NIL || Numbers.isNumeric(ctx, end)) && Numbers.isNumeric(ctx, step)
        ? ArithmeticSequence.create(ctx, self, "step", arguments, self, end, step, false)
        : Enumerators.create(
            ctx, self, "step", arguments, asking -> count(asking, self, end, step, false));
  }

  public static void each(
      Context ctx, Object begin, Object end, Object step, boolean exclusive, RubyProc block) {
    boolean ascending = Numbers.isPositive(ctx, step);
    if (begin instanceof Double || end instanceof Double || step instanceof Double) {
      double first = Numbers.toDouble(ctx, begin);
      double unit = Numbers.toDouble(ctx, step);
      double last = end == NIL ? unit * Double.POSITIVE_INFINITY : Numbers.toDouble(ctx, end);
      double count = floatCount(first, last, unit, exclusive);
      for (long i = 0; i < count; i++) {
        double value = i == 0 ? first : i * unit + first;
        block.call(ctx, (ascending ? value > last : value < last) ? last : value);
        ctx.poll();
      }
      return;
    }
    RubySymbol beyond =
        ascending
            ? (exclusive ? Operators.GREATER_OR_EQUAL : Operators.GREATER)
            : (exclusive ? Operators.LESS_OR_EQUAL : Operators.LESS);
    for (Object value = begin;
        end == NIL || !Values.isTruthy(ctx.send(value, beyond, end));
        value = Numbers.add(ctx, value, step)) {
      block.call(ctx, value);
      ctx.poll();
    }
  }

  @Primitive("step_count")
  public static Object inclusiveCount(Context ctx, Object begin, Object end, Object step) {
    if (!Numbers.isNumeric(ctx, end)) {
      throw Comparisons.failure(ctx, begin, end);
    }
    return count(ctx, begin, end, step, false);
  }

  /** How many values {@link #each} yields: an Integer, or Infinity. */
  public static Object count(
      Context ctx, Object begin, Object end, Object step, boolean exclusive) {
    boolean ascending = Numbers.isPositive(ctx, step);
    if (end == NIL) {
      return Double.POSITIVE_INFINITY;
    } else if (begin instanceof Double || end instanceof Double || step instanceof Double) {
      double count =
          floatCount(
              Numbers.toDouble(ctx, begin),
              Numbers.toDouble(ctx, end),
              Numbers.toDouble(ctx, step),
              exclusive);
      return Double.isInfinite(count) ? (Object) count : Integers.fromDouble(ctx, count);
    } else if (Values.isTruthy(
        ctx.send(begin, ascending ? Operators.GREATER : Operators.LESS, end))) {
      return 0L;
    }
    Object steps = ctx.send(Numbers.subtract(ctx, end, begin), Operators.DIV, step);
    return exclusive
            && Values.isEqual(ctx, Numbers.add(ctx, begin, Numbers.multiply(ctx, steps, step)), end)
        ? steps
        : Numbers.add(ctx, steps, 1L);
  }

  /** Allows for the rounding error in the quotient, so that 0.1 steps from 1.0 do reach 2.0. */
  public static double floatCount(double begin, double end, double unit, boolean exclusive) {
    if (Double.isInfinite(unit)) {
      return (unit > 0 ? begin <= end : begin >= end) ? 1 : 0;
    }
    double steps = (end - begin) / unit;
    if (!(exclusive ? steps > 0 : steps >= 0)) {
      return 0;
    }
    double spread = Math.abs(begin) + Math.abs(end) + Math.abs(end - begin);
    double error = Math.min(0.5, spread / Math.abs(unit) * Math.ulp(1.0));
    double count = Math.floor(exclusive ? Math.max(0, steps - error) : steps + error) + 1;
    double room = (end - (count * unit + begin)) * Math.signum(unit);
    return begin != end && (exclusive ? room > 0 : room >= 0) ? count + 1 : count;
  }
}
