package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Removing the elements that meet a test. */
@CoreModule("Array")
public final class ArrayFiltering {
  private ArrayFiltering() {}

  /** Says whether any went. If the test raises, the elements that it has not passed on stay. */
  private static boolean removeIf(Context ctx, RubyArray array, Predicate<Object> test) {
    return removeIf(ctx, array, 0, 0, test);
  }

  /** Goes on where so many elements have been read, of which the first so many stay. */
  private static boolean removeIf(
      Context ctx, RubyArray array, int passed, int staying, Predicate<Object> test) {
    int read = passed;
    int kept = staying;
    try {
      for (; read < array.size; read++) {
        Object element = array.get(read);
        if (!test.test(element)) {
          if (kept != read) {
            array.checkFrozen(ctx);
            array.put(kept, element);
          }
          kept++;
        }
      }
    } finally {
      if (kept < read && kept < array.size) {
        array.checkFrozen(ctx);
        array.remove(kept, Math.min(read, array.size) - kept);
      }
    }
    return kept < read;
  }

  private static boolean removeWhere(Context ctx, RubyArray array, RubyProc test, boolean truth) {
    array.checkFrozen(ctx);
    return removeIf(ctx, array, element -> Values.isTruthy(test.call(ctx, element)) == truth);
  }

  @Builtin({"select!", "filter!"})
  public static Object selectInPlace(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Sizes.enumerator(ctx, self, "select!");
    }
    return removeWhere(ctx, self, block, false) ? self : NIL;
  }

  @Builtin("keep_if")
  public static Object keepIf(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Sizes.enumerator(ctx, self, "keep_if");
    }
    removeWhere(ctx, self, block, false);
    return self;
  }

  @Builtin("reject!")
  public static Object rejectInPlace(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Sizes.enumerator(ctx, self, "reject!");
    }
    return removeWhere(ctx, self, block, true) ? self : NIL;
  }

  @Builtin("delete_if")
  public static Object deleteIf(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null) {
      return Sizes.enumerator(ctx, self, "delete_if");
    }
    removeWhere(ctx, self, block, true);
    return self;
  }

  @Builtin("delete")
  public static Object delete(Context ctx, RubyArray self, Object value, @Nullable RubyProc block) {
    int first = ArraySearch.indexOf(ctx, self, value);
    if (first < 0) {
      return block == null ? NIL : block.call(ctx, value);
    }
    Object[] found = {self.at(first)};
    Equality equality = new Equality(ctx, value);
    Predicate<Object> matches =
        element -> {
          boolean equal = equality.holdsFor(element);
          found[0] = equal ? element : found[0];
          return equal;
        };
    removeIf(ctx, self, first + 1, first, matches);
    return found[0];
  }

  @Builtin(value = "compact", effect = Effect.READS)
  public static RubyArray compact(Context ctx, RubyArray self) {
    RubyArray result = self.copy(ctx);
    compactInPlace(ctx, result);
    return result;
  }

  @Builtin("compact!")
  public static Object compactInPlace(Context ctx, RubyArray self) {
    self.checkFrozen(ctx);
    return self.store instanceof Object[] && removeIf(ctx, self, element -> element == NIL)
        ? self
        : NIL;
  }
}
