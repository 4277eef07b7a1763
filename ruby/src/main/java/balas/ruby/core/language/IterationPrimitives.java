package balas.ruby.core.language;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyRange;

/**
 * What the iterators written in Ruby stand on. No subclass or redefinition reaches these, and the
 * compiler turns each into a few instructions.
 */
public final class IterationPrimitives {
  private IterationPrimitives() {}

  @Primitive(value = "array_size", effect = Effect.READS, intrinsic = Intrinsic.SIZE)
  public static long arraySize(RubyArray array) {
    return array.size;
  }

  @Primitive(value = "array_at", effect = Effect.READS)
  public static Object arrayAt(RubyArray array, long index) {
    return array.at(index);
  }

  @Primitive(value = "array_put", intrinsic = Intrinsic.PUT)
  public static Object arrayPut(Context ctx, RubyArray array, int index, Object value) {
    array.checkFrozen(ctx);
    array.put(index, value);
    return value;
  }

  @Primitive(value = "array_push", intrinsic = Intrinsic.PUSH)
  public static Object arrayPush(Context ctx, RubyArray array, Object value) {
    array.checkFrozen(ctx);
    array.add(value);
    return array;
  }

  /** A hint that the array is about to grow to that size. */
  @Primitive("array_reserve")
  public static Object arrayReserve(RubyArray array, int capacity) {
    if (array.size == 0
        && array.site != null
        && array.site.storage != null
        && capacity > array.capacity()) {
      array.store = array.site.storage.allocate(capacity);
      array.start = 0;
    }
    array.reserve(capacity);
    return array;
  }

  @Primitive(value = "range_begin", effect = Effect.READS, intrinsic = Intrinsic.RANGE_BEGIN)
  public static Object rangeBegin(RubyRange range) {
    return range.begin;
  }

  @Primitive(value = "range_end", effect = Effect.READS, intrinsic = Intrinsic.RANGE_END)
  public static Object rangeEnd(RubyRange range) {
    return range.end;
  }

  @Primitive(
      value = "range_exclusive?",
      effect = Effect.READS,
      intrinsic = Intrinsic.RANGE_EXCLUDES)
  public static boolean isRangeExclusive(RubyRange range) {
    return range.exclusive;
  }

  /** Whether the value is an Integer that fits 64 bits. */
  @Primitive(value = "long?", effect = Effect.READS, intrinsic = Intrinsic.IS_LONG)
  public static boolean isLong(Object value) {
    return value instanceof Long;
  }

  @Primitive(value = "is_a?", effect = Effect.READS, intrinsic = Intrinsic.IS_A)
  public static boolean isA(Context ctx, Object value, RubyModule module) {
    return ctx.isA(value, module);
  }

  @Primitive(value = "same?", effect = Effect.READS, intrinsic = Intrinsic.SAME)
  public static boolean isSame(Object a, Object b) {
    return Values.isIdentical(a, b);
  }

  @Primitive(value = "to_long", intrinsic = Intrinsic.TO_LONG)
  public static long toLong(long value) {
    return value;
  }

  @Primitive("check_frozen")
  public static void checkFrozen(Context ctx, Object value) {
    if (Values.isFrozen(value)) {
      throw ctx.errors.frozenError(value);
    }
  }
}
