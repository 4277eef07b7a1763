package balas.ruby.core.common;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** The positions that a range selects from a sequence. */
public record RangeBounds(long start, long length) {
  /** A Range, or one with the ends of an object that answers as a Range does; otherwise null. */
  public static @Nullable RubyRange asRange(Context ctx, Object value) {
    return value instanceof RubyRange range
        ? range
        : value instanceof RubyObject ? imitated(ctx, value) : null;
  }

  private static @Nullable RubyRange imitated(Context ctx, Object value) {
    Object begin = Dispatch.callIfDefined(ctx, value, RubySymbol.of("begin"));
    Object end = begin == null ? null : Dispatch.callIfDefined(ctx, value, RubySymbol.of("end"));
    Object exclusive =
        end == null ? null : Dispatch.callIfDefined(ctx, value, RubySymbol.of("exclude_end?"));
    return begin == null || end == null || exclusive == null
        ? null
        : new RubyRange(ctx.classes.range.bareShape, begin, end, Values.isTruthy(exclusive));
  }

  /** As {@code []} reads a range: cut off at {@code size}, and null if it starts outside. */
  public static @Nullable RangeBounds resolve(Context ctx, RubyRange range, long size) {
    long start = startOf(ctx, range, size);
    long end = endOf(ctx, range, size);
    return start < 0 || start > size ? null : between(start, Math.min(end, size));
  }

  /** As {@link #resolve}, but raises RangeError instead of giving null. */
  public static RangeBounds resolveOrRaise(Context ctx, RubyRange range, long size) {
    RangeBounds bounds = resolve(ctx, range, size);
    if (bounds == null) {
      throw outOfRange(ctx, range);
    }
    return bounds;
  }

  /** As {@code Array#[]=} reads a range: it may reach past the end, but not before the start. */
  public static RangeBounds resolveUnclipped(Context ctx, RubyRange range, long size) {
    long start = startOf(ctx, range, size);
    long end = endOf(ctx, range, size);
    if (start < 0) {
      throw outOfRange(ctx, range);
    }
    return between(start, end);
  }

  public static RaiseException outOfRange(Context ctx, Object range) {
    return ctx.errors.rangeError(Values.inspect(ctx, range) + " out of range");
  }

  private static RangeBounds between(long start, long end) {
    return new RangeBounds(start, end > start ? end - start : 0);
  }

  private static long startOf(Context ctx, RubyRange range, long size) {
    long start = range.begin == NIL ? 0 : Convert.toLong(ctx, range.begin);
    return start < 0 ? start + size : start;
  }

  private static long endOf(Context ctx, RubyRange range, long size) {
    if (range.end == NIL) {
      return size;
    }
    long end = Convert.toLong(ctx, range.end);
    return (end < 0 ? end + size : end) + (range.exclusive || end == Long.MAX_VALUE ? 0 : 1);
  }
}
