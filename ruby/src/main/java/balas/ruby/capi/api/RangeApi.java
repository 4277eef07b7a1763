package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.common.RangeBounds;
import balas.ruby.core.enumerable.ArithmeticSequence;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** Ranges and arithmetic sequences. */
final class RangeApi {

  private RangeApi() {}

  @Api("VALUE rb_range_new(VALUE, VALUE, int)")
  static RubyRange range(Context ctx, Object begin, Object end, boolean exclusive) {
    return RubyRange.of(ctx, begin, end, exclusive);
  }

  private static @Nullable RubyRange asRange(Context ctx, Object object) {
    if (object instanceof RubyRange || object instanceof ArithmeticSequence) {
      return object instanceof RubyRange range ? range : null;
    }
    Object begin = Dispatch.callIfDefined(ctx, object, RubySymbol.of("begin"));
    Object end = begin == null ? null : Dispatch.callIfDefined(ctx, object, RubySymbol.of("end"));
    Object exclusive =
        end == null ? null : Dispatch.callIfDefined(ctx, object, RubySymbol.of("exclude_end?"));
    return begin == null || end == null || exclusive == null
        ? null
        : new RubyRange(ctx.classes.range.bareShape, begin, end, Values.isTruthy(exclusive));
  }

  @Api("int rb_range_values(VALUE, VALUE *, VALUE *, int *)")
  static long ends(Caller c, Object object, long begin, long end, long exclusive) {
    RubyRange range = asRange(c.ctx, object);
    if (range == null) {
      return Shared.FALSE;
    }
    Memory.setWord(begin, c.value(range.begin));
    Memory.setWord(end, c.value(range.end));
    Memory.setInteger(exclusive, range.exclusive ? 1 : 0);
    return Shared.TRUE;
  }

  /** A strictness of 0 gives nil for a range outside, 1 lets it pass the end, and 2 raises. */
  @Api("VALUE rb_range_beg_len(VALUE, long *, long *, long, int)")
  static Object bounds(
      Context ctx, Object object, long start, long length, long size, int strictness) {
    RubyRange range = asRange(ctx, object);
    if (range == null) {
      return false;
    }
    RangeBounds bounds =
        switch (strictness) {
          case 0 -> RangeBounds.resolve(ctx, range, size);
          case 1 -> RangeBounds.resolveUnclipped(ctx, range, size);
          default -> RangeBounds.resolveOrRaise(ctx, range, size);
        };
    if (bounds == null) {
      return NIL;
    }
    Memory.setWord(start, bounds.start());
    Memory.setWord(length, bounds.length());
    return true;
  }

  @Api("int rb_arithmetic_sequence_extract(VALUE, rb_arithmetic_sequence_components_t *)")
  static boolean components(Caller c, Object object, long parts) {
    Object range =
        object instanceof ArithmeticSequence sequence
            ? new RubyRange(
                c.ctx.classes.range.bareShape, sequence.begin, sequence.end, sequence.exclusive)
            : object;
    Memory.setWord(
        parts + 2 * Long.BYTES,
        c.value(object instanceof ArithmeticSequence sequence ? sequence.step : 1L));
    return ends(c, range, parts, parts + Long.BYTES, parts + 3 * Long.BYTES) != Shared.FALSE;
  }

  @Api("VALUE rb_arithmetic_sequence_beg_len_step(VALUE, long *, long *, long *, long, int)")
  static Object steppedBounds(
      Context ctx,
      Object object,
      long start,
      long length,
      long stepPlace,
      long size,
      int strictness) {
    if (!(object instanceof ArithmeticSequence sequence)) {
      Memory.setWord(stepPlace, 1);
      return bounds(ctx, object, start, length, size, strictness);
    }
    long step = Convert.toLong(ctx, sequence.step);
    Memory.setWord(stepPlace, step);
    Shape shape = ctx.classes.range.bareShape;
    Object low =
        sequence.exclusive && sequence.end != NIL
            ? Convert.toLong(ctx, sequence.end) + 1
            : sequence.end;
    RubyRange range =
        step < 0
            ? new RubyRange(shape, low, sequence.begin, false)
            : new RubyRange(shape, sequence.begin, sequence.end, sequence.exclusive);
    if (strictness != 0 || Math.abs(step) <= 1) {
      return bounds(ctx, range, start, length, size, strictness);
    }
    bounds(ctx, range, start, length, size, 1);
    if (Memory.word(start) > size || Memory.word(length) > size) {
      throw RangeBounds.outOfRange(ctx, object);
    }
    return true;
  }
}
