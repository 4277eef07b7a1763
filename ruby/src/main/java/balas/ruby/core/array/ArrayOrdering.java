package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.MergeSort;
import balas.ruby.core.common.NumberSort;
import balas.ruby.core.numeric.Comparisons;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Sorting, reversing and rotating, and the extremes. */
@CoreModule("Array")
public final class ArrayOrdering {
  private ArrayOrdering() {}

  private static int compare(Context ctx, Object a, Object b, @Nullable RubyProc block) {
    return block == null
        ? Comparisons.compare(ctx, a, b)
        : Comparisons.toSign(ctx, block.call(ctx, a, b), a, b);
  }

  @Builtin("sort")
  public static RubyArray sort(Context ctx, RubyArray self, @Nullable RubyProc block) {
    return sortInPlace(ctx, self.copy(ctx), block);
  }

  @Builtin("sort!")
  public static RubyArray sortInPlace(Context ctx, RubyArray self, @Nullable RubyProc block) {
    self.checkFrozen(ctx);
    self.own();
    int end = self.start + self.size;
    if (block == null && self.store instanceof long[] longs) {
      NumberSort.sort(ctx, longs, self.start, end);
    } else if (block == null
        && self.store instanceof double[] doubles
        && sortsAsInJava(doubles, self.start, end)) {
      NumberSort.sort(ctx, doubles, self.start, end);
    } else if (self.size > 1) {
      Object[] elements = self.toArray();
      if (block == null && arePlainStrings(ctx, elements)) {
        StringSort.sort(ctx, elements);
      } else {
        MergeSort.sort(
            elements,
            (a, b) -> {
              ctx.poll();
              return compare(ctx, a, b, block);
            });
      }
      ArrayCreation.replace(ctx, self, RubyArray.of(ctx, elements));
    }
    return self;
  }

  /** Whether all are of the class String itself, and its {@code <=>} is still core's. */
  private static boolean arePlainStrings(Context ctx, Object[] elements) {
    for (Object element : elements) {
      if (!(element instanceof RubyString string && string.shape.metaClass == ctx.classes.string)) {
        return false;
      }
    }
    return ctx.classes.string.findMethod(Names.COMPARE) instanceof BuiltinMethod method
        && method.isDeclaredAs(Names.COMPARE)
        && method.owner == ctx.classes.string;
  }

  /** Java orders NaN and the two zeros, and Ruby does not. */
  private static boolean sortsAsInJava(double[] doubles, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Double.isNaN(doubles[i]) || Double.compare(doubles[i], -0.0) == 0) {
        return false;
      }
    }
    return true;
  }

  @Builtin("sort_by!")
  public static Object sortByInPlace(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Sizes.enumerator(ctx, self, "sort_by!");
    }
    self.checkFrozen(ctx);
    if (self.size > 1) {
      Object sorted = ctx.send(self, RubySymbol.of("sort_by"), Arguments.NONE, block);
      ArrayCreation.replace(ctx, self, sorted);
    }
    return self;
  }

  @Builtin("min")
  public static Object min(
      Context ctx, RubyArray self, @Nullable Object count, @Nullable RubyProc block) {
    return count == null || count == NIL
        ? extreme(ctx, self, -1, block)
        : extremes(ctx, self, count, false, block);
  }

  @Builtin("max")
  public static Object max(
      Context ctx, RubyArray self, @Nullable Object count, @Nullable RubyProc block) {
    return count == null || count == NIL
        ? extreme(ctx, self, 1, block)
        : extremes(ctx, self, count, true, block);
  }

  @Builtin("minmax")
  public static Object minmax(Context ctx, RubyArray self, @Nullable RubyProc block) {
    RubyMethod general = ctx.classes.enumerable.findMethod(RubySymbol.of("minmax"));
    return block != null && general != null
        ? general.call0(ctx, self, block)
        : RubyArray.of(ctx, extreme(ctx, self, -1, block), extreme(ctx, self, 1, block));
  }

  private static Object extreme(Context ctx, RubyArray array, int sign, @Nullable RubyProc block) {
    if (block == null && array.size > 0 && array.store instanceof long[] longs) {
      long best = longs[array.start];
      for (int i = array.start + 1; i < array.start + array.size; i++) {
        best = sign < 0 ? Math.min(best, longs[i]) : Math.max(best, longs[i]);
      }
      return best;
    }
    Object best = array.at(0);
    for (int i = 1; i < array.size; i++) {
      Object element = array.get(i);
      if (Integer.signum(compare(ctx, element, best, block)) == sign) {
        best = element;
      }
    }
    return best;
  }

  private static RubyArray extremes(
      Context ctx, RubyArray array, Object count, boolean greatest, @Nullable RubyProc block) {
    long wanted = Convert.toLong(ctx, count);
    if (wanted < 0) {
      throw ctx.errors.argumentError("negative size (" + wanted + ")");
    } else if (wanted == 0) {
      return RubyArray.create(ctx);
    }
    RubyArray sorted = sort(ctx, array, block);
    if (greatest) {
      sorted.reverse(0, sorted.size);
    }
    return ArrayReading.take(ctx, sorted, wanted);
  }

  @Builtin(value = "reverse", effect = Effect.READS)
  public static RubyArray reverse(Context ctx, RubyArray self) {
    return reverseInPlace(ctx, self.copy(ctx));
  }

  @Builtin("reverse!")
  public static RubyArray reverseInPlace(Context ctx, RubyArray self) {
    self.checkFrozen(ctx);
    self.reverse(0, self.size);
    return self;
  }

  @Builtin("rotate")
  public static RubyArray rotate(Context ctx, RubyArray self, @Nullable Object count) {
    int moved = rotation(ctx, self, count);
    RubyArray result = self.emptyLike(ctx, self.size);
    System.arraycopy(self.store, self.start + moved, result.store, 0, self.size - moved);
    System.arraycopy(self.store, self.start, result.store, self.size - moved, moved);
    result.size = self.size;
    return result;
  }

  @Builtin("rotate!")
  public static RubyArray rotateInPlace(Context ctx, RubyArray self, @Nullable Object count) {
    int moved = rotation(ctx, self, count);
    self.checkFrozen(ctx);
    self.rotate(moved);
    return self;
  }

  private static int rotation(Context ctx, RubyArray array, @Nullable Object count) {
    long steps = count == null ? 1 : Convert.toLong(ctx, count);
    return array.size == 0 ? 0 : Math.floorMod(steps, array.size);
  }
}
