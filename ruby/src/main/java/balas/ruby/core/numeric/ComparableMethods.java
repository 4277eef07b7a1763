package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** The comparisons that follow from {@code <=>}. */
@CoreModule("Comparable")
public final class ComparableMethods {
  private ComparableMethods() {}

  @Builtin("==")
  public static boolean isEqual(Context ctx, Object self, Object other) {
    if (self == other) {
      return true;
    } else if (!ctx.recursion.enter("Comparable#==", self, other)) {
      return false;
    }
    try {
      Object order = ctx.send(self, Names.COMPARE, other);
      return order != NIL && Comparisons.toSign(ctx, order, self, other) == 0;
    } finally {
      ctx.recursion.leave("Comparable#==", self, other);
    }
  }

  @Builtin("<")
  public static boolean isLess(Context ctx, Object self, Object other) {
    return Comparisons.compare(ctx, self, other) < 0;
  }

  @Builtin("<=")
  public static boolean isLessOrEqual(Context ctx, Object self, Object other) {
    return Comparisons.compare(ctx, self, other) <= 0;
  }

  @Builtin(">")
  public static boolean isGreater(Context ctx, Object self, Object other) {
    return Comparisons.compare(ctx, self, other) > 0;
  }

  @Builtin(">=")
  public static boolean isGreaterOrEqual(Context ctx, Object self, Object other) {
    return Comparisons.compare(ctx, self, other) >= 0;
  }

  @Builtin("between?")
  public static boolean isBetween(Context ctx, Object self, Object minimum, Object maximum) {
    return !isLess(ctx, self, minimum) && !isGreater(ctx, self, maximum);
  }

  @Builtin("clamp")
  public static Object clamp(Context ctx, Object self, Object minimum, @Nullable Object maximum) {
    if (maximum == null) {
      if (!(minimum instanceof RubyRange range)) {
        throw ctx.errors.typeError(
            "wrong argument type " + ctx.classOf(minimum) + " (expected Range)");
      } else if (range.exclusive && range.end != NIL) {
        throw ctx.errors.argumentError("cannot clamp with an exclusive range");
      }
      return clamp(ctx, self, range.begin, range.end);
    } else if (minimum != NIL && maximum != NIL && isGreater(ctx, minimum, maximum)) {
      throw ctx.errors.argumentError("min argument must be less than or equal to max argument");
    }
    int order = minimum == NIL ? 1 : Comparisons.compare(ctx, self, minimum);
    if (order <= 0) {
      return order == 0 ? self : minimum;
    }
    return maximum != NIL && isGreater(ctx, self, maximum) ? maximum : self;
  }
}
