package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.enumerable.SizeFunction;
import balas.ruby.core.numeric.HugeIntegers;
import balas.ruby.core.numeric.Integers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways to choose and arrange elements. Each steps through tuples of indexes, in order. */
@CoreModule("Array")
public final class ArrayCombinations {
  private ArrayCombinations() {}

  @Builtin("combination")
  public static Object combination(
      Context ctx, RubyArray self, long count, @Nullable RubyProc block) {
    if (block == null) {
      return enumerator(ctx, self, "combination", count, c -> binomial(self.size, count));
    } else if (count >= 0 && count <= self.size) {
      yieldAscending(ctx, self.copy(ctx), (int) count, 1, block);
    }
    return self;
  }

  @Builtin("repeated_combination")
  public static Object repeatedCombination(
      Context ctx, RubyArray self, long count, @Nullable RubyProc block) {
    if (block == null) {
      SizeFunction size = c -> count == 0 ? (Object) 1L : binomial(self.size + count - 1, count);
      return enumerator(ctx, self, "repeated_combination", count, size);
    } else if (count == 0 || (count > 0 && self.size > 0)) {
      yieldAscending(ctx, self.copy(ctx), Sizes.requested(ctx, count), 0, block);
    }
    return self;
  }

  /** Yields for each tuple in which an index exceeds the one before by at least {@code gap}. */
  private static void yieldAscending(
      Context ctx, RubyArray source, int count, int gap, RubyProc block) {
    int[] indexes = new int[count];
    int changed = 0;
    while (true) {
      for (int i = changed + 1; i < count; i++) {
        indexes[i] = indexes[i - 1] + gap;
      }
      block.call(ctx, pick(ctx, source, indexes, count));
      changed = count - 1;
      while (changed >= 0 && indexes[changed] == source.size - 1 - gap * (count - 1 - changed)) {
        changed--;
      }
      if (changed < 0) {
        return;
      }
      indexes[changed]++;
    }
  }

  @Builtin("permutation")
  public static Object permutation(
      Context ctx, RubyArray self, @Nullable Object length, @Nullable RubyProc block) {
    if (block == null) {
      Object[] arguments = length == null ? Context.NO_ARGUMENTS : new Object[] {length};
      SizeFunction size = c -> Values.normalize(falling(self.size, lengthOf(c, self, length)));
      return Enumerators.create(ctx, self, "permutation", arguments, size);
    }
    long count = lengthOf(ctx, self, length);
    if (count >= 0 && count <= self.size) {
      RubyArray source = self.copy(ctx);
      int[] indexes = new int[source.size];
      for (int i = 0; i < indexes.length; i++) {
        indexes[i] = i;
      }
      do {
        block.call(ctx, pick(ctx, source, indexes, (int) count));
      } while (nextArrangement(indexes, (int) count));
    }
    return self;
  }

  private static long lengthOf(Context ctx, RubyArray array, @Nullable Object length) {
    return length == null || length == NIL ? array.size : Convert.toLong(ctx, length);
  }

  /** Advances the first {@code count} indexes, keeping the others in ascending order. */
  private static boolean nextArrangement(int[] indexes, int count) {
    int last = indexes.length - 1;
    for (int i = count - 1; i >= 0; i--) {
      int current = indexes[i];
      if (current < indexes[last]) {
        int larger = -Arrays.binarySearch(indexes, i + 1, last + 1, current) - 1;
        indexes[i] = indexes[larger];
        indexes[larger] = current;
        return true;
      }
      System.arraycopy(indexes, i + 1, indexes, i, last - i);
      indexes[last] = current;
    }
    return false;
  }

  @Builtin("repeated_permutation")
  public static Object repeatedPermutation(
      Context ctx, RubyArray self, long count, @Nullable RubyProc block) {
    if (block == null) {
      SizeFunction size = c -> count < 0 ? (Object) 0L : c.send((long) self.size, "**", count);
      return enumerator(ctx, self, "repeated_permutation", count, size);
    } else if (count == 0 || (count > 0 && self.size > 0)) {
      RubyArray[] factors = new RubyArray[Sizes.requested(ctx, count)];
      Arrays.fill(factors, self.copy(ctx));
      eachTuple(ctx, factors, tuple -> block.call(ctx, tuple));
    }
    return self;
  }

  @Builtin("product")
  public static RubyArray product(
      Context ctx, RubyArray self, Object[] others, @Nullable RubyProc block) {
    RubyArray[] factors = new RubyArray[others.length + 1];
    double count = 1;
    boolean empty = false;
    for (int i = 0; i < factors.length; i++) {
      factors[i] = (i == 0 ? self : Convert.toAry(ctx, others[i - 1])).copy(ctx);
      count *= factors[i].size;
      empty |= factors[i].size == 0;
    }
    RubyArray result = block == null ? RubyArray.create(ctx) : self;
    if (empty) {
      return result;
    } else if (block == null && count > RubyArray.MAX_SIZE) {
      throw ctx.errors.rangeError("too big to product");
    }
    eachTuple(ctx, factors, block == null ? result::add : tuple -> block.call(ctx, tuple));
    return result;
  }

  /** No factor may be empty. */
  private static void eachTuple(Context ctx, RubyArray[] factors, Consumer<Object> action) {
    int[] indexes = new int[factors.length];
    int changed;
    do {
      Object[] tuple = new Object[factors.length];
      for (int i = 0; i < tuple.length; i++) {
        tuple[i] = factors[i].get(indexes[i]);
      }
      ctx.poll();
      action.accept(RubyArray.of(ctx, tuple));
      changed = factors.length - 1;
      while (changed >= 0 && ++indexes[changed] == factors[changed].size) {
        indexes[changed--] = 0;
      }
    } while (changed >= 0);
  }

  private static RubyArray pick(Context ctx, RubyArray source, int[] indexes, int count) {
    ctx.poll();
    RubyArray picked = source.emptyLike(ctx, count);
    picked.size = count;
    for (int i = 0; i < count; i++) {
      picked.set(i, source.get(indexes[i]));
    }
    return picked;
  }

  private static Object enumerator(
      Context ctx, RubyArray array, String method, long count, SizeFunction size) {
    return Enumerators.create(ctx, array, method, new Object[] {count}, size);
  }

  /** The product of {@code count} integers down from {@code top}. */
  private static BigInteger falling(long top, long count) {
    if (count < 0 || count > top) {
      return BigInteger.ZERO;
    }
    BigInteger product = BigInteger.ONE;
    for (long i = 0; i < count; i++) {
      LongWork.checkStop();
      product = product.multiply(BigInteger.valueOf(top - i));
    }
    return product;
  }

  private static Object binomial(long total, long chosen) {
    if (chosen < 0 || chosen > total) {
      return 0L;
    }
    long fewer = Math.min(chosen, total - chosen);
    return Values.normalize(
        HugeIntegers.STOPPABLE.divideAndRemainder(falling(total, fewer), falling(fewer, fewer))[0]);
  }

  @Primitive("array_cycle_size")
  public static Object cycleSize(Context ctx, RubyArray array, Object times) {
    if (array.size == 0) {
      return 0L;
    } else if (times == NIL) {
      return Double.POSITIVE_INFINITY;
    }
    return Integers.multiply((long) array.size, Math.max(0, Convert.toLong(ctx, times)));
  }
}
