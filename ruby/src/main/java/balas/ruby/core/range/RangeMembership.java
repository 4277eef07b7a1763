package balas.ruby.core.range;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;

/** Whether a value, or another range, lies in a range. */
@CoreModule("Range")
public final class RangeMembership {
  /** What {@link #order} gives for values that have none. It counts as "greater". */
  static final int UNORDERED = Integer.MAX_VALUE;

  private RangeMembership() {}

  static int order(Context ctx, Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      return Long.compare(x, y);
    }
    Object result = ctx.send(a, Names.COMPARE, b);
    return result == NIL ? UNORDERED : Comparisons.toSign(ctx, result, a, b);
  }

  @Builtin("===")
  public static boolean isBetweenEnds(Context ctx, RubyRange self, Object value) {
    return (self.begin == NIL || order(ctx, self.begin, value) <= 0)
        && (self.end == NIL || order(ctx, value, self.end) < (self.exclusive ? 0 : 1));
  }

  @Builtin("cover?")
  public static boolean covers(Context ctx, RubyRange self, Object value) {
    if (!(value instanceof RubyRange inner)) {
      return isBetweenEnds(ctx, self, value);
    } else if ((self.end != NIL && inner.end == NIL)
        || (self.begin != NIL && inner.begin == NIL)
        || isEmpty(ctx, inner.begin, inner)
        || (inner.begin != NIL && !isBetweenEnds(ctx, self, inner.begin))) {
      return false;
    }
    int ends = self.end == NIL && inner.end != NIL ? 1 : order(ctx, self.end, inner.end);
    if (ends == UNORDERED) {
      return false;
    } else if (self.exclusive && !inner.exclusive) {
      return ends > 0;
    } else if (ends >= 0 || self.exclusive == inner.exclusive) {
      return ends >= 0;
    }
    try {
      Object greatest = ctx.send(inner, "max");
      return greatest != NIL && order(ctx, self.end, greatest) >= 0;
    } catch (RaiseException e) {
      if (e.isA(ctx, ErrorClass.TYPE_ERROR)) {
        return false;
      }
      throw e;
    }
  }

  @Builtin("overlap?")
  public static boolean overlaps(Context ctx, RubyRange self, Object other) {
    if (!(other instanceof RubyRange that)) {
      throw ctx.errors.typeError("wrong argument type " + ctx.classOf(other) + " (expected Range)");
    }
    return !isEmpty(ctx, self.begin, that)
        && !isEmpty(ctx, that.begin, self)
        && areComparable(ctx, self.begin, that.begin)
        && areComparable(ctx, self.end, that.end)
        && !isEmpty(ctx, self.begin, self)
        && !isEmpty(ctx, that.begin, that);
  }

  private static boolean areComparable(Context ctx, Object a, Object b) {
    return a == NIL || b == NIL || order(ctx, a, b) != UNORDERED;
  }

  /** Whether nothing lies from {@code begin} to the end of {@code range}. */
  private static boolean isEmpty(Context ctx, Object begin, RubyRange range) {
    return begin != NIL
        && range.end != NIL
        && order(ctx, begin, range.end) >= (range.exclusive ? 0 : 1);
  }

  @Builtin({"include?", "member?"})
  public static Object includes(Context ctx, RubyRange self, Object value) {
    if (isLinear(ctx, self.begin)
        || isLinear(ctx, self.end)
        || (self.begin == NIL && self.end == NIL && isLinear(ctx, value))) {
      return isBetweenEnds(ctx, self, value);
    } else if (self.begin == NIL || self.end == NIL) {
      throw ctx.errors.typeError("cannot determine inclusion in beginless/endless ranges");
    } else if (self.begin instanceof RubyString first && self.end instanceof RubyString last) {
      RubyString text = Convert.tryStr(ctx, value);
      if (text == null) {
        return false;
      } else if (first.length == 1 && last.length == 1 && first.isAscii() && last.isAscii()) {
        return text.length == 1 && isBetweenEnds(ctx, self, text);
      }
      return RangeBasics.callSuper(ctx, self, "include?", Arguments.of(text), null);
    }
    return RangeBasics.callSuper(ctx, self, "include?", Arguments.of(value), null);
  }

  /** Whether a range with this end holds everything between its ends, not just successors. */
  private static boolean isLinear(Context ctx, Object end) {
    return Numbers.isNumeric(ctx, end)
        || (end instanceof RubyBasicObject
            && !(end instanceof RubyString)
            && (ctx.isA(end, ctx.core(CoreClass.TIME))
                || Dispatch.respondsTo(ctx, end, Names.TO_INT, true)));
  }
}
