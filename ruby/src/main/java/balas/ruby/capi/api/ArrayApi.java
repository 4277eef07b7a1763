package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/** Arrays. */
@Forwards(
    """
    VALUE rb_ary_clear(VALUE) = clear
    VALUE rb_ary_concat(VALUE, VALUE) = concat
    VALUE rb_ary_delete(VALUE, VALUE) = delete
    VALUE rb_ary_delete_at(VALUE, long) = delete_at
    VALUE rb_ary_includes(VALUE, VALUE) = include?
    VALUE rb_ary_join(VALUE, VALUE) = join
    VALUE rb_ary_plus(VALUE, VALUE) = +
    VALUE rb_ary_pop(VALUE) = pop
    VALUE rb_ary_shift(VALUE) = shift
    VALUE rb_ary_unshift(VALUE, VALUE) = unshift
    VALUE rb_ary_reverse(VALUE) = reverse!
    VALUE rb_ary_rotate(VALUE, long) = rotate!
    VALUE rb_ary_replace(VALUE, VALUE) = replace
    VALUE rb_ary_assoc(VALUE, VALUE) = assoc
    VALUE rb_ary_rassoc(VALUE, VALUE) = rassoc
    VALUE rb_ary_cmp(VALUE, VALUE) = <=>
    VALUE rb_ary_to_s(VALUE) = inspect
    """)
final class ArrayApi {
  private ArrayApi() {}

  @Api(value = "VALUE balas_new_array(long)", effect = Api.Effect.FRESH)
  static RubyArray create(Context ctx, long capacity) {
    if (capacity < 0 || capacity > RubyArray.MAX_SIZE) {
      throw ctx.errors.argumentError(
          capacity < 0 ? "negative array size (or size too big)" : "array size too big");
    }
    return capacity == 0
        ? RubyArray.create(ctx)
        : new RubyArray(ctx.classes.array.bareShape, new Object[(int) capacity], 0, null);
  }

  @Api(value = "VALUE rb_ary_new_from_values(long, const VALUE *)", effect = Api.Effect.QUIET)
  static long of(Caller c, long count, long values) {
    long array = c.fresh(create(c.ctx, count));
    return values == 0 ? array : appendAll(c, array, values, count);
  }

  @Api(value = "VALUE rb_assoc_new(VALUE, VALUE)", effect = Api.Effect.QUIET)
  static long pair(Caller c, long first, long second) {
    return push(c, push(c, c.fresh(create(c.ctx, 2)), first), second);
  }

  @Api(
      value = {"VALUE rb_ary_dup(VALUE)", "VALUE rb_ary_resurrect(VALUE)"},
      effect = Api.Effect.QUIET)
  static RubyArray copy(Caller c, long array) {
    return ((RubyArray) c.object(array)).copy(c.ctx);
  }

  @Api("VALUE rb_check_array_type(VALUE)")
  static @Nullable RubyArray tryConvert(Context ctx, Object object) {
    return Convert.tryAry(ctx, object);
  }

  @Api("VALUE rb_ary_to_ary(VALUE)")
  static RubyArray convertOrWrap(Context ctx, Object object) {
    RubyArray array = tryConvert(ctx, object);
    return array != null ? array : RubyArray.of(ctx, object);
  }

  @Api(value = "VALUE *balas_array_elements(VALUE)", effect = Api.Effect.QUIET)
  static long elements(Caller c, long array) {
    return c.elementsOf(array);
  }

  @Api(value = "VALUE rb_ary_entry(VALUE, long)", effect = Api.Effect.QUIET)
  static Object at(Caller c, long array, long index) {
    return c.arrayAt(array, index).at(index);
  }

  @Api(value = "VALUE balas_push(VALUE, VALUE)", effect = Api.Effect.QUIET)
  static long push(Caller c, long array, long element) {
    RubyArray target = c.arrayAt(array, -1);
    target.checkFrozen(c.ctx);
    target.add(c.element(array, element));
    return c.describe(array);
  }

  @Api(value = "VALUE rb_ary_cat(VALUE, const VALUE *, long)", effect = Api.Effect.QUIET)
  static long appendAll(Caller c, long array, long values, long count) {
    c.arrayAt(array, -1).checkFrozen(c.ctx);
    for (long i = 0; i < count; i++) {
      push(c, array, Memory.word(values + Long.BYTES * i));
    }
    return array;
  }

  @Api(value = "void balas_store(VALUE, long, VALUE)", effect = Api.Effect.QUIET)
  static void store(Caller c, long array, long index, long element) {
    RubyArray target = c.arrayAt(array, index);
    if (index < -target.size) {
      throw c.ctx.errors.indexError(
          "index " + index + " too small for array; minimum: -" + target.size);
    } else if (index >= RubyArray.MAX_SIZE) {
      throw c.ctx.errors.indexError("index " + index + " too big");
    }
    target.checkFrozen(c.ctx);
    target.put((int) (index < 0 ? index + target.size : index), c.element(array, element));
    c.arrayAt(array, index);
    c.describe(array);
  }

  @Api("VALUE rb_ary_resize(VALUE, long)")
  static RubyArray resize(Context ctx, RubyArray array, long size) {
    array.checkFrozen(ctx);
    if (size < 0 || size > RubyArray.MAX_SIZE) {
      throw ctx.errors.indexError("index " + size + " too big");
    }
    array.resize((int) size);
    return array;
  }

  @Api("VALUE rb_ary_subseq(VALUE, long, long)")
  static Object part(Caller c, Object array, long from, long count) {
    return from < 0 ? NIL : c.callCore(array, "[]", from, count);
  }

  @Api("VALUE rb_ary_aref(int, const VALUE *, VALUE)")
  static Object subscript(Caller c, Object[] subscripts, Object array) {
    return c.callCore(array, "[]", subscripts);
  }

  @Api("VALUE rb_ary_sort(VALUE)")
  static Object sorted(Caller c, Object array) {
    return c.callCoreWithBlock(array, "sort", c.current().activation.block());
  }

  @Api("VALUE rb_ary_sort_bang(VALUE)")
  static Object sort(Caller c, Object array) {
    return c.callCoreWithBlock(array, "sort!", c.current().activation.block());
  }

  @Api("VALUE rb_ary_each(VALUE)")
  static Object each(Caller c, Object array) {
    return c.callCoreWithBlock(array, "each", c.current().activation.block());
  }
}
