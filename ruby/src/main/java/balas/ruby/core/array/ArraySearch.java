package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.numeric.Comparisons;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Finding elements by value. */
@CoreModule("Array")
public final class ArraySearch {
  private ArraySearch() {}

  static int indexOf(Context ctx, RubyArray array, Object value) {
    if (array.store instanceof long[] longs && value instanceof Long integer) {
      long wanted = integer;
      for (int i = 0; i < array.size; i++) {
        if (longs[array.start + i] == wanted) {
          return i;
        }
      }
      return -1;
    }
    Equality equality = new Equality(ctx, value);
    for (int i = 0; i < array.size; i++) {
      if (equality.holdsFor(array.get(i))) {
        return i;
      }
    }
    return -1;
  }

  @Builtin("include?")
  public static boolean includes(Context ctx, RubyArray self, Object value) {
    return indexOf(ctx, self, value) >= 0;
  }

  @Primitive("array_index")
  public static Object index(Context ctx, RubyArray array, Object value) {
    long index = indexOf(ctx, array, value);
    return index < 0 ? NIL : index;
  }

  @Primitive("array_count")
  public static long count(Context ctx, RubyArray array, Object value) {
    long count = 0;
    Equality equality = new Equality(ctx, value);
    for (int i = 0; i < array.size; i++) {
      count += equality.holdsFor(array.get(i)) ? 1 : 0;
    }
    return count;
  }

  /**
   * Counts, as far as {@code limit}, the elements for which {@code pattern ===} gives {@code
   * truth}.
   */
  @Primitive("array_count_matches")
  public static long countMatches(
      Context ctx, RubyArray array, Object pattern, boolean truth, long limit, boolean blockGiven) {
    if (blockGiven && array.size > 0) {
      ArrayCreation.warnBlockUnused(ctx, false);
    }
    long count = 0;
    for (int i = 0; i < array.size && count < limit; i++) {
      count += Values.isTruthy(ctx.send(pattern, Names.CASE_EQUAL, array.get(i))) == truth ? 1 : 0;
    }
    return count;
  }

  @Builtin("rindex")
  public static Object lastIndex(
      Context ctx, RubyArray self, @Nullable Object value, @Nullable RubyProc block) {
    if (value == null && block == null) {
      return Enumerators.create(ctx, self, "rindex", Context.NO_ARGUMENTS, null);
    } else if (value != null && block != null) {
      ArrayCreation.warnBlockUnused(ctx, false);
    }
    for (int i = self.size - 1; i >= 0; i = Math.min(i, self.size) - 1) {
      Object element = self.get(i);
      if (value != null
          ? Values.isEqual(ctx, element, value)
          : block != null && Values.isTruthy(block.call(ctx, element))) {
        return (long) i;
      }
    }
    return NIL;
  }

  @Builtin("assoc")
  public static Object assoc(Context ctx, RubyArray self, Object key) {
    return rowWith(ctx, self, 0, key);
  }

  @Builtin("rassoc")
  public static Object rassoc(Context ctx, RubyArray self, Object value) {
    return rowWith(ctx, self, 1, value);
  }

  private static Object rowWith(Context ctx, RubyArray rows, int column, Object value) {
    for (int i = 0; i < rows.size; i++) {
      RubyArray row = Convert.tryAry(ctx, rows.get(i));
      if (row != null && row.size > column && Values.isEqual(ctx, row.get(column), value)) {
        return row;
      }
    }
    return NIL;
  }

  @Builtin("bsearch")
  public static Object bisect(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "bsearch", Context.NO_ARGUMENTS, null);
    }
    return bisectIndex(ctx, self, block) instanceof Long index ? self.at(index) : NIL;
  }

  @Builtin("bsearch_index")
  public static Object bisectIndex(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "bsearch_index", Context.NO_ARGUMENTS, null);
    }
    Object found = NIL;
    long low = 0;
    long high = self.size;
    while (low < high) {
      long middle = (low + high) / 2;
      Object verdict = block.call(ctx, self.at(middle));
      int direction;
      if (verdict == NIL || verdict instanceof Boolean) {
        direction = Values.isTruthy(verdict) ? -1 : 1;
        found = direction < 0 ? (Object) middle : found;
      } else if (ctx.isA(verdict, ctx.classes.numeric)) {
        direction = Comparisons.compare(ctx, verdict, 0L);
      } else {
        throw ctx.errors.typeError(
            "wrong argument type "
                + ctx.classOf(verdict)
                + " (must be numeric, true, false or nil)");
      }
      if (direction == 0) {
        return middle;
      } else if (direction < 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return found;
  }
}
