package balas.ruby.core.array;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.value.RubyArray;

/** Checks the sizes that programs ask of arrays. */
final class Sizes {
  /** CRuby refuses a size from here on as a bad argument, and fails to allocate a smaller one. */
  static final long LIMIT = 1L << 60;

  private Sizes() {}

  static int checked(Context ctx, long size, String tooBig) {
    if (size < 0 || size >= LIMIT) {
      throw ctx.errors.argumentError(tooBig);
    } else if (size > RubyArray.MAX_SIZE) {
      throw ctx.errors.raise(ErrorClass.NO_MEMORY_ERROR, "failed to allocate memory");
    }
    return (int) size;
  }

  /** The size of a new array. */
  static int requested(Context ctx, long size) {
    return checked(ctx, size, size < 0 ? "negative array size" : "array size too big");
  }

  /** A position that an array is about to grow to. */
  static int index(Context ctx, long index) {
    if (index >= LIMIT - 1) {
      throw ctx.errors.indexError("index " + index + " too big");
    }
    return requested(ctx, index + 1) - 1;
  }

  /** How many elements {@code first(count)} and its kin take. */
  static int taken(Context ctx, RubyArray array, Object count) {
    long wanted = Convert.toLong(ctx, count);
    if (wanted < 0) {
      throw ctx.errors.argumentError("negative array size");
    }
    return (int) Math.min(wanted, array.size);
  }

  /** The enumerator of a method that yields once for each element. */
  static Object enumerator(Context ctx, RubyArray array, String method) {
    return Enumerators.create(ctx, array, method, Context.NO_ARGUMENTS, c -> (long) array.size);
  }
}
