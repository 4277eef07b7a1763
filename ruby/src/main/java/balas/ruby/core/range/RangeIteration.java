package balas.ruby.core.range;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.ArithmeticSequence;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.enumerable.Stepping;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.core.numeric.Operators;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Walks and counts the ranges that the loops written in Ruby leave alone. */
@CoreModule("Range")
public final class RangeIteration {
  private RangeIteration() {}

  @Primitive("range_each")
  public static Object each(Context ctx, RubyRange range, @Nullable RubyProc block) {
    RubyProc action = Objects.requireNonNull(block);
    forEach(ctx, range, value -> action.call(ctx, value));
    return range;
  }

  private static void forEach(Context ctx, RubyRange range, Consumer<Object> action) {
    Object end = range.end;
    if (range.begin instanceof RubySymbol first && end instanceof RubySymbol last) {
      forEachString(
          ctx,
          RubyString.of(ctx, first),
          RubyString.of(ctx, last),
          range.exclusive,
          name -> action.accept(Convert.toSymbol(ctx, name)));
      return;
    } else if (end != NIL && Convert.tryStr(ctx, range.begin) instanceof RubyString first) {
      forEachString(ctx, first, end, range.exclusive, action);
      return;
    }
    Object begin = Objects.requireNonNullElse(Convert.tryStr(ctx, range.begin), range.begin);
    checkDiscrete(ctx, begin);
    for (Object value = begin; ; value = ctx.send(value, Operators.SUCC)) {
      int order = end == NIL ? -1 : RangeMembership.order(ctx, value, end);
      if (order < 0 || (order == 0 && !range.exclusive)) {
        action.accept(value);
      }
      if (order >= 0) {
        return;
      }
      ctx.poll();
    }
  }

  private static void forEachString(
      Context ctx, RubyString first, Object last, boolean exclusive, Consumer<Object> action) {
    NativeProc block =
        NativeProc.of(
            ctx,
            (caller, arguments, unused) -> {
              action.accept(arguments.values[0]);
              return NIL;
            });
    ctx.send(first, RubySymbol.of("upto"), Arguments.of(last, exclusive), block);
  }

  static void checkDiscrete(Context ctx, Object value) {
    if (!Dispatch.respondsTo(ctx, value, Operators.SUCC, false)) {
      throw notIterable(ctx, value);
    }
  }

  private static RaiseException notIterable(Context ctx, Object from) {
    return ctx.errors.typeError("can't iterate from " + ctx.classOf(from));
  }

  @Primitive("range_reverse_each")
  public static Object reverseEach(Context ctx, RubyRange range, @Nullable RubyProc block) {
    if (range.end == NIL) {
      throw notIterable(ctx, NIL);
    } else if (!Values.isInteger(range.end)
        || !(range.begin == NIL || Values.isInteger(range.begin))) {
      return RangeBasics.callSuper(ctx, range, "reverse_each", Arguments.NONE, block);
    }
    Stepping.each(ctx, lastInteger(range), range.begin, -1L, false, Objects.requireNonNull(block));
    return range;
  }

  /** For a range that ends in an Integer. */
  static Object lastInteger(RubyRange range) {
    return range.exclusive ? Integers.subtract(range.end, 1L) : range.end;
  }

  static boolean hasIntegerEnds(RubyRange range) {
    return Values.isInteger(range.begin) && Values.isInteger(range.end);
  }

  @Builtin("size")
  public static Object size(Context ctx, RubyRange self) {
    if (hasIntegerEnds(self)) {
      Object size = Integers.add(Integers.subtract(lastInteger(self), self.begin), 1L);
      return Integers.signum(size) < 0 ? (Object) 0L : size;
    } else if (Values.isInteger(self.begin)
        && (self.end == NIL || Numbers.isNumeric(ctx, self.end))) {
      return Stepping.count(ctx, self.begin, self.end, 1L, self.exclusive);
    }
    checkDiscrete(ctx, self.begin);
    return NIL;
  }

  /** The sum without iterating, or nil unless all that is added are the Integers of a range. */
  @Primitive("range_sum")
  public static Object sum(Context ctx, Object source, Object initial) {
    if (!(source instanceof RubyRange range
        && hasIntegerEnds(range)
        && Values.isInteger(initial))) {
      return NIL;
    }
    Object twice =
        Integers.multiply(size(ctx, range), Integers.add(range.begin, lastInteger(range)));
    return Integers.add(initial, Integers.divide(twice, 2L));
  }

  @Primitive("range_size")
  public static Object enumeratorSize(Context ctx, RubyRange range) {
    return size(ctx, range);
  }

  @Primitive("range_reverse_size")
  public static Object reverseSize(Context ctx, RubyRange range) {
    if (range.begin == NIL && Values.isInteger(range.end)) {
      return Double.POSITIVE_INFINITY;
    } else if (range.end == NIL || !Dispatch.respondsTo(ctx, range.begin, Operators.SUCC, false)) {
      throw notIterable(ctx, range.end);
    }
    return size(ctx, range);
  }

  @Builtin("count")
  public static Object count(
      Context ctx, RubyRange self, Arguments arguments, @Nullable RubyProc block) {
    if (arguments.values.length == 0 && block == null) {
      if (self.begin == NIL || self.end == NIL) {
        return Double.POSITIVE_INFINITY;
      } else if (hasIntegerEnds(self)) {
        return size(ctx, self);
      }
    }
    return RangeBasics.callSuper(ctx, self, "count", arguments, block);
  }

  @Builtin({"to_a", "entries"})
  public static Object toArray(Context ctx, RubyRange self) {
    if (self.end == NIL) {
      throw ctx.errors.rangeError("cannot convert endless range to an array");
    } else if (self.begin instanceof Long first && self.end instanceof Long && hasOwnEach(self)) {
      if (!(size(ctx, self) instanceof Long size) || size > RubyArray.MAX_SIZE) {
        throw ctx.errors.rangeError("range too big to convert to an array");
      }
      long[] values = new long[size.intValue()];
      for (int i = 0; i < values.length; i++) {
        values[i] = first + i;
      }
      return RubyArray.ofLongs(ctx, values);
    }
    return RangeBasics.callSuper(ctx, self, "to_a", Arguments.NONE, null);
  }

  /** Whether {@code each} is still the one that core defined. */
  static boolean hasOwnEach(RubyRange range) {
    return range.metaClass().findMethod(Names.EACH) instanceof InterpretedMethod method
        && method.body().code.core;
  }

  @Builtin("to_set")
  public static Object toSet(
      Context ctx, RubyRange self, Arguments arguments, @Nullable RubyProc block) {
    if (self.end == NIL) {
      throw ctx.errors.rangeError("cannot convert endless range to a set");
    }
    return RangeBasics.callSuper(ctx, self, "to_set", arguments, block);
  }

  @Builtin("%")
  public static Object stepOperator(
      Context ctx, RubyRange self, Object step, @Nullable RubyProc block) {
    return stepAs(ctx, self, "%", Arguments.of(step), block);
  }

  @Primitive("range_step")
  public static Object step(
      Context ctx, RubyRange range, RubyArray given, @Nullable RubyProc block) {
    return stepAs(ctx, range, "step", Arguments.of(given.toArray()), block);
  }

  private static Object stepAs(
      Context ctx, RubyRange range, String method, Arguments given, @Nullable RubyProc block) {
    boolean numericBegin = Numbers.isNumeric(ctx, range.begin);
    boolean numericEnd = Numbers.isNumeric(ctx, range.end);
    boolean textual = range.begin instanceof RubyString || range.begin instanceof RubySymbol;
    if (given.values.length == 0
        && !(numericBegin || textual || (range.begin == NIL && numericEnd))) {
      throw ctx.errors.argumentError("step is required for non-numeric ranges");
    }
    Object step = given.values.length == 0 ? 1L : given.values[0];
    if (numericBegin && Values.isEqual(ctx, step, 0L)) {
      throw ctx.errors.argumentError("step can't be 0");
    }
    boolean arithmetic =
        Numbers.isNumeric(ctx, step)
            && (numericBegin ? numericEnd || range.end == NIL : range.begin == NIL && numericEnd);
    if (block == null && arithmetic) {
      return ArithmeticSequence.create(
          ctx, range, method, given, range.begin, range.end, step, range.exclusive);
    } else if (range.begin == NIL) {
      throw ctx.errors.argumentError(
          "#step "
              + (block == null
                  ? "for non-numeric beginless ranges"
                  : "iteration for beginless ranges")
              + " is meaningless");
    } else if (block == null) {
      return Enumerators.create(ctx, range, method, given, null);
    } else if (arithmetic) {
      Stepping.each(ctx, range.begin, range.end, step, range.exclusive, block);
    } else if (textual && step instanceof Long stride) {
      stepBySuccessors(ctx, range, stride, block);
    } else {
      stepByAddition(ctx, range, step, block);
    }
    return range;
  }

  private static void stepBySuccessors(Context ctx, RubyRange range, long stride, RubyProc block) {
    if (stride <= 0) {
      throw ctx.errors.argumentError("step can't be " + (stride == 0 ? "0" : "negative"));
    }
    long[] seen = {0};
    forEach(
        ctx,
        range,
        value -> {
          if (seen[0]++ % stride == 0) {
            block.call(ctx, value);
          }
        });
  }

  private static void stepByAddition(Context ctx, RubyRange range, Object step, RubyProc block) {
    Object end = range.end;
    int direction = end == NIL ? -1 : RangeMembership.order(ctx, range.begin, end);
    if (end != NIL
        && direction != 0
        && direction
            != RangeMembership.order(ctx, range.begin, Numbers.add(ctx, range.begin, step))) {
      return;
    }
    for (Object value = range.begin; ; value = Numbers.add(ctx, value, step)) {
      int order = end == NIL ? -1 : RangeMembership.order(ctx, value, end);
      if (order == 0 ? !range.exclusive : order == direction) {
        block.call(ctx, value);
      }
      if (order == 0 || order != direction) {
        return;
      }
      ctx.poll();
    }
  }
}
