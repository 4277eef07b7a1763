package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Arrays taken as sets. */
@CoreModule("Array")
public final class ArraySets {
  /** Up to this size elements are compared pairwise, and need no {@code hash}. */
  private static final int SMALL = 16;

  /** Distinct elements under {@code eql?}. */
  private static final class Seen {
    private final Context ctx;
    private final @Nullable RubyHash table;
    private final RubyArray list;

    Seen(Context ctx, boolean small) {
      this.ctx = ctx;
      this.table = small ? null : RubyHash.create(ctx);
      this.list = RubyArray.create(ctx);
    }

    Seen(Context ctx, boolean small, RubyArray elements) {
      this(ctx, small);
      for (int i = 0; i < elements.size; i++) {
        if (table == null) {
          list.add(elements.get(i));
        } else {
          table.putKeepingKey(ctx, elements.get(i), true);
        }
      }
    }

    boolean contains(Object element) {
      if (table != null) {
        return table.find(ctx, element) >= 0;
      }
      for (int i = 0; i < list.size; i++) {
        if (Values.isEql(ctx, element, list.get(i))) {
          return true;
        }
      }
      return false;
    }

    /** Says whether the element is new. */
    boolean add(Object element) {
      if (table != null) {
        return table.putKeepingKey(ctx, element, true);
      } else if (contains(element)) {
        return false;
      }
      list.add(element);
      return true;
    }
  }

  private ArraySets() {}

  @Builtin("-")
  public static RubyArray minus(Context ctx, RubyArray self, RubyArray other) {
    Seen excluded = new Seen(ctx, self.size <= SMALL || other.size <= SMALL, other);
    RubyArray result = RubyArray.create(ctx);
    for (int i = 0; i < self.size; i++) {
      Object element = self.get(i);
      if (!excluded.contains(element)) {
        result.add(element);
      }
    }
    return result;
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
    boolean small = self.size <= SMALL && other.size <= SMALL;
    Seen wanted = new Seen(ctx, small, other);
    Seen taken = new Seen(ctx, small);
    RubyArray result = RubyArray.create(ctx);
    for (int i = 0; i < self.size; i++) {
      Object element = self.get(i);
      if (wanted.contains(element) && taken.add(element)) {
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
    Seen wanted = new Seen(ctx, self.size <= SMALL && other.size <= SMALL, other);
    for (int i = 0; i < self.size; i++) {
      if (wanted.contains(self.get(i))) {
        return true;
      }
    }
    return false;
  }

  @Builtin("|")
  public static RubyArray or(Context ctx, RubyArray self, RubyArray other) {
    return union(ctx, self, new Object[] {other});
  }

  @Builtin("union")
  public static RubyArray union(Context ctx, RubyArray self, Object[] others) {
    RubyArray all = self.copy(ctx);
    for (Object other : others) {
      all.addAll(Convert.toAry(ctx, other));
    }
    return distinct(ctx, all, new Seen(ctx, all.size <= SMALL), null);
  }

  @Builtin("uniq")
  public static RubyArray unique(Context ctx, RubyArray self, @Nullable RubyProc block) {
    return self.size <= 1 ? self.copy(ctx) : distinct(ctx, self, new Seen(ctx, false), block);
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

  private static RubyArray distinct(
      Context ctx, RubyArray array, Seen seen, @Nullable RubyProc key) {
    RubyArray result = RubyArray.create(ctx);
    for (int i = 0; i < array.size; i++) {
      Object element = array.get(i);
      if (seen.add(key == null ? element : key.call(ctx, element))) {
        result.add(element);
      }
    }
    return result;
  }
}
