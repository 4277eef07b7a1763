package balas.ruby.core.enumerable;

import balas.ruby.core.common.MergeSort;
import balas.ruby.core.common.NumberSort;
import balas.ruby.core.numeric.Comparisons;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/** The stable sort behind {@code sort_by}. */
public final class KeySort {
  private record Keyed(Object key, Object element) {}

  private KeySort() {}

  @Primitive("order_by_keys")
  public static Object sort(Context ctx, RubyArray elements, RubyArray keys) {
    Object[] sorted = new Object[elements.size];
    long[] packed = packWithIndexes(keys);
    if (packed != null) {
      NumberSort.sort(ctx, packed, 0, packed.length);
      for (int i = 0; i < sorted.length; i++) {
        sorted[i] = elements.get((int) packed[i]);
      }
      return RubyArray.of(ctx, sorted);
    }
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = new Keyed(keys.get(i), elements.get(i));
    }
    MergeSort.sort(
        sorted, (a, b) -> Comparisons.compare(ctx, ((Keyed) a).key(), ((Keyed) b).key()));
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = ((Keyed) sorted[i]).element();
    }
    return RubyArray.of(ctx, sorted);
  }

  /** Each key above its index in one long, or null unless all keys are Integers of 32 bits. */
  private static long @Nullable [] packWithIndexes(RubyArray keys) {
    long[] packed = new long[keys.size];
    for (int i = 0; i < packed.length; i++) {
      if (!(keys.get(i) instanceof Long key) || key != key.intValue()) {
        return null;
      }
      packed[i] = (key << Integer.SIZE) | i;
    }
    return packed;
  }
}
