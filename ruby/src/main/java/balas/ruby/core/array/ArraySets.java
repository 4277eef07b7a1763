package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.KeyedHash;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arrays taken as sets. */
@CoreModule("Array")
public final class ArraySets {
  /** Up to this size elements are compared pairwise, and need no {@code hash}. */
  private static final int SMALL = 16;

  private static final int MOST_ROOM_AT_FIRST = 64;

  /** For more, a table with room for all might waste much memory. */
  private static final int MOST_INTEGERS = 1 << 20;

  private ArraySets() {}

  private static boolean holds(Context ctx, RubyArray array, Object element) {
    for (int i = 0; i < array.size; i++) {
      if (Values.isEql(ctx, element, array.get(i))) {
        return true;
      }
    }
    return false;
  }

  @Builtin("-")
  public static RubyArray minus(Context ctx, RubyArray self, RubyArray other) {
    ElementSet excluded =
        self.size <= SMALL || other.size <= SMALL ? null : ElementSet.of(ctx, other);
    RubyArray result = roomFor(ctx, self);
    for (int i = 0; i < self.size; i++) {
      Object element = self.get(i);
      if (excluded == null ? !holds(ctx, other, element) : excluded.find(element) < 0) {
        result.add(element);
      }
    }
    return result;
  }

  /** An empty array for some of the elements, of which there may be few. */
  private static RubyArray roomFor(Context ctx, RubyArray elements) {
    return elements.emptyLike(ctx, Math.min(elements.size, MOST_ROOM_AT_FIRST));
  }

  @Builtin("difference")
  public static RubyArray difference(Context ctx, RubyArray self, Object[] others) {
    RubyArray result = self.copy(ctx);
    for (Object other : others) {
      result = minus(ctx, result, Convert.toAry(ctx, other));
    }
    return result;
  }

  @Builtin("&")
  public static RubyArray and(Context ctx, RubyArray self, RubyArray other) {
    RubyArray result = RubyArray.create(ctx);
    if (self.size <= SMALL && other.size <= SMALL) {
      for (int i = 0; i < self.size; i++) {
        Object element = self.get(i);
        if (holds(ctx, other, element) && !holds(ctx, result, element)) {
          result.add(element);
        }
      }
      return result;
    }
    ElementSet wanted = ElementSet.of(ctx, other);
    boolean[] taken = new boolean[wanted.size()];
    for (int i = 0; i < self.size; i++) {
      Object element = self.get(i);
      int number = wanted.find(element);
      if (number >= 0 && !taken[number]) {
        taken[number] = true;
        result.add(element);
      }
    }
    return result;
  }

  @Builtin("intersection")
  public static RubyArray intersection(Context ctx, RubyArray self, Object[] others) {
    RubyArray result = self.copy(ctx);
    for (Object other : others) {
      result = and(ctx, result, Convert.toAry(ctx, other));
    }
    return result;
  }

  @Builtin("intersect?")
  public static boolean intersects(Context ctx, RubyArray self, RubyArray other) {
    ElementSet wanted =
        self.size <= SMALL && other.size <= SMALL ? null : ElementSet.of(ctx, other);
    for (int i = 0; i < self.size; i++) {
      if (wanted == null ? holds(ctx, other, self.get(i)) : wanted.find(self.get(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  @Builtin("|")
  public static RubyArray or(Context ctx, RubyArray self, RubyArray other) {
    return unionOf(ctx, self, other);
  }

  @Builtin("union")
  public static RubyArray union(Context ctx, RubyArray self, Object[] others) {
    RubyArray[] arrays = new RubyArray[others.length + 1];
    arrays[0] = self;
    for (int i = 0; i < others.length; i++) {
      arrays[i + 1] = Convert.toAry(ctx, others[i]);
    }
    return unionOf(ctx, arrays);
  }

  private static RubyArray unionOf(Context ctx, RubyArray... arrays) {
    long total = 0;
    for (RubyArray array : arrays) {
      total += array.size;
    }
    ElementSet seen = total <= SMALL ? null : new ElementSet(ctx, total);
    RubyArray result = arrays[0].emptyLike(ctx, (int) Math.min(total, MOST_ROOM_AT_FIRST));
    for (RubyArray array : arrays) {
      for (int i = 0; i < array.size; i++) {
        Object element = array.get(i);
        if (seen == null ? !holds(ctx, result, element) : seen.add(element)) {
          result.add(element);
        }
      }
    }
    return result;
  }

  @Builtin("uniq")
  public static RubyArray unique(Context ctx, RubyArray self, @Nullable RubyProc block) {
    if (block == null && self.store instanceof long[] longs && self.size <= MOST_INTEGERS) {
      return distinctIntegers(ctx, longs, self.start, self.size);
    }
    return self.size <= 1 ? self.copy(ctx) : distinct(ctx, self, block);
  }

  @Builtin("uniq!")
  public static Object uniqueInPlace(Context ctx, RubyArray self, @Nullable RubyProc block) {
    self.checkFrozen(ctx);
    RubyArray result = unique(ctx, self, block);
    if (result.size == self.size) {
      return NIL;
    }
    return ArrayCreation.replace(ctx, self, result);
  }

  /** Boxes nothing. A slot has the place of a number among the distinct ones, plus one. */
  private static RubyArray distinctIntegers(Context ctx, long[] numbers, int start, int size) {
    long[] distinct = new long[size];
    int[] slots = new int[Integer.highestOneBit(size + size / 2 + 1) * 2];
    int count = 0;
    for (int i = start; i < start + size; i++) {
      int slot = KeyedHash.of(numbers[i]) & (slots.length - 1);
      while (slots[slot] != 0 && distinct[slots[slot] - 1] != numbers[i]) {
        slot = (slot + 1) & (slots.length - 1);
      }
      if (slots[slot] == 0) {
        distinct[count++] = numbers[i];
        slots[slot] = count;
      }
    }
    return RubyArray.ofLongs(ctx, count == size ? distinct : Arrays.copyOf(distinct, count));
  }

  private static RubyArray distinct(Context ctx, RubyArray array, @Nullable RubyProc key) {
    ElementSet seen = new ElementSet(ctx, array.size);
    RubyArray result = roomFor(ctx, array);
    for (int i = 0; i < array.size; i++) {
      Object element = array.get(i);
      if (seen.add(key == null ? element : key.call(ctx, element))) {
        result.add(element);
      }
    }
    return result;
  }
}
