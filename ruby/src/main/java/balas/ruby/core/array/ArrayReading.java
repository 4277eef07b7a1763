package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.RangeBounds;
import balas.ruby.core.enumerable.ArithmeticSequence;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** Reading elements and slices by position. */
@CoreModule("Array")
public final class ArrayReading {
  private ArrayReading() {}

  @Builtin(
      value = {"length", "size"},
      effect = Effect.READS,
      intrinsic = Intrinsic.SIZE)
  public static long length(RubyArray self) {
    return self.size;
  }

  @Builtin(value = "empty?", effect = Effect.READS, intrinsic = Intrinsic.IS_EMPTY)
  public static boolean isEmpty(RubyArray self) {
    return self.size == 0;
  }

  @Builtin(value = "at", effect = Effect.READS, intrinsic = Intrinsic.AT)
  public static Object at(RubyArray self, long index) {
    return self.at(index);
  }

  @Builtin(
      value = {"[]", "slice"},
      intrinsic = Intrinsic.AT)
  public static Object read(Context ctx, RubyArray self, Object index, @Nullable Object length) {
    if (length != null) {
      return slice(ctx, self, Convert.toLong(ctx, index), Convert.toLong(ctx, length));
    } else if (index instanceof Long position) {
      return self.at(position);
    } else if (RangeBounds.asRange(ctx, index) instanceof RubyRange range) {
      RangeBounds bounds = RangeBounds.resolve(ctx, range, self.size);
      return bounds == null ? NIL : slice(ctx, self, bounds.start(), bounds.length());
    } else if (index instanceof ArithmeticSequence sequence) {
      return steppedSlice(ctx, self, sequence);
    }
    return self.at(Convert.toLong(ctx, index));
  }

  static Object slice(Context ctx, RubyArray array, long index, long length) {
    long from = index < 0 ? index + array.size : index;
    if (from < 0 || from > array.size || length < 0) {
      return NIL;
    }
    return array.part(ctx, (int) from, (int) Math.min(length, array.size - from));
  }

  private static Object steppedSlice(Context ctx, RubyArray array, ArithmeticSequence sequence) {
    long step = Convert.toLong(ctx, sequence.step);
    Object begin = sequence.begin;
    Object end = sequence.end;
    boolean exclusive = sequence.exclusive;
    if (step < 0 && exclusive && end != NIL) {
      end = Convert.toLong(ctx, end) + 1;
    }
    Shape shape = ctx.classes.range.bareShape;
    RubyRange span =
        step < 0
            ? new RubyRange(shape, end, begin, false)
            : new RubyRange(shape, begin, end, exclusive);
    RangeBounds bounds = RangeBounds.resolve(ctx, span, array.size);
    if ((step < -1 || step > 1)
        && (bounds == null
            || RangeBounds.resolveUnclipped(ctx, span, array.size).length() > array.size)) {
      throw RangeBounds.outOfRange(ctx, sequence);
    } else if (bounds == null) {
      return NIL;
    } else if (step == 0) {
      throw ctx.errors.argumentError("slice step cannot be zero");
    }
    RubyArray result = RubyArray.create(ctx);
    long length = bounds.length();
    for (long i = step < 0 ? length - 1 : 0; i >= 0 && i < length; i += step) {
      result.add(array.at(bounds.start() + i));
    }
    return result;
  }

  @Builtin(value = "first", intrinsic = Intrinsic.FIRST)
  public static Object first(Context ctx, RubyArray self, @Nullable Object count) {
    return count == null ? self.at(0) : self.part(ctx, 0, Sizes.taken(ctx, self, count));
  }

  @Builtin(value = "last", intrinsic = Intrinsic.LAST)
  public static Object last(Context ctx, RubyArray self, @Nullable Object count) {
    if (count == null) {
      return self.at(-1);
    }
    int taken = Sizes.taken(ctx, self, count);
    return self.part(ctx, self.size - taken, taken);
  }

  @Builtin(value = "take", effect = Effect.READS)
  public static RubyArray take(Context ctx, RubyArray self, long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("attempt to take negative size");
    }
    return self.part(ctx, 0, (int) Math.min(count, self.size));
  }

  @Builtin(value = "drop", effect = Effect.READS)
  public static RubyArray drop(Context ctx, RubyArray self, long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("attempt to drop negative size");
    }
    int from = (int) Math.min(count, self.size);
    return self.part(ctx, from, self.size - from);
  }

  @Builtin("take_while")
  public static Object takeWhile(Context ctx, RubyArray self, @Nullable RubyProc block) {
    return block == null
        ? Enumerators.create(ctx, self, "take_while", Context.NO_ARGUMENTS, null)
        : take(ctx, self, countLeading(ctx, self, block));
  }

  @Builtin("drop_while")
  public static Object dropWhile(Context ctx, RubyArray self, @Nullable RubyProc block) {
    return block == null
        ? Enumerators.create(ctx, self, "drop_while", Context.NO_ARGUMENTS, null)
        : drop(ctx, self, countLeading(ctx, self, block));
  }

  private static int countLeading(Context ctx, RubyArray array, RubyProc test) {
    int count = 0;
    while (count < array.size && Values.isTruthy(test.call(ctx, array.get(count)))) {
      count++;
    }
    return count;
  }

  @Builtin("fetch")
  public static Object fetch(
      Context ctx,
      RubyArray self,
      Object index,
      @Nullable Object fallback,
      @Nullable RubyProc block) {
    if (fallback != null && block != null) {
      ArrayCreation.warnBlockSupersedes(ctx);
    }
    long position = Convert.toLong(ctx, index);
    if (position >= -self.size && position < self.size) {
      return self.at(position);
    } else if (block != null) {
      return block.call(ctx, index);
    } else if (fallback != null) {
      return fallback;
    }
    throw ctx.errors.indexError(
        "index " + position + " outside of array bounds: " + -self.size + "..." + self.size);
  }

  @Builtin("fetch_values")
  public static RubyArray fetchValues(
      Context ctx, RubyArray self, Object[] indexes, @Nullable RubyProc block) {
    RubyArray values = RubyArray.create(ctx);
    for (Object index : indexes) {
      values.add(fetch(ctx, self, index, null, block));
    }
    return values;
  }

  @Builtin("values_at")
  public static RubyArray valuesAt(Context ctx, RubyArray self, Object[] selectors) {
    RubyArray values = RubyArray.create(ctx);
    for (Object selector : selectors) {
      if (selector instanceof RubyRange range) {
        RangeBounds bounds = RangeBounds.resolveUnclipped(ctx, range, self.size);
        int size = Sizes.requested(ctx, values.size + bounds.length());
        if (slice(ctx, self, bounds.start(), bounds.length()) instanceof RubyArray part) {
          values.addAll(part);
        }
        values.resize(size);
      } else {
        values.add(self.at(Convert.toLong(ctx, selector)));
      }
    }
    return values;
  }

  @Builtin("dig")
  public static Object dig(Context ctx, RubyArray self, long index, Object[] keys) {
    return Digging.into(ctx, self.at(index), keys);
  }
}
