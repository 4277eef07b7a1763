package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import java.math.BigInteger;

/** Orders values with {@code <=>}, as sorting does. */
public final class Comparisons {
  private Comparisons() {}

  /** Negative, zero or positive. Raises ArgumentError if the two have no order. */
  public static int compare(Context ctx, Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      if (isBuiltin(ctx.classes.integer)) {
        return Long.compare(x, y);
      }
    } else if (a instanceof Double x
        && b instanceof Double y
        && isBuiltin(ctx.classes.floatClass)) {
      double left = x;
      double right = y;
      return left < right ? -1 : left > right ? 1 : left == right ? 0 : toSign(ctx, NIL, a, b);
    }
    return toSign(ctx, ctx.send(a, Names.COMPARE, b), a, b);
  }

  private static boolean isBuiltin(RubyClass type) {
    return type.findMethod(Names.COMPARE) instanceof BuiltinMethod;
  }

  /** The sign of what {@code a <=> b}, or a block in its place, returned. */
  public static int toSign(Context ctx, Object result, Object a, Object b) {
    if (result instanceof Long small) {
      return Long.signum(small);
    } else if (result instanceof BigInteger big) {
      return big.signum();
    } else if (result == NIL) {
      throw failure(ctx, a, b);
    } else if (Values.isTruthy(ctx.send(result, Operators.GREATER, 0L))) {
      return 1;
    }
    return Values.isTruthy(ctx.send(result, Operators.LESS, 0L)) ? -1 : 0;
  }

  public static RaiseException failure(Context ctx, Object a, Object b) {
    return ctx.errors.argumentError(
        "comparison of " + ctx.classOf(a) + " with " + describe(ctx, b) + " failed");
  }

  /** An immediate value by its text, any other by its class. */
  static String describe(Context ctx, Object value) {
    return value instanceof RubyBasicObject || value instanceof BigInteger
        ? Values.className(ctx, value)
        : Values.inspect(ctx, value).toString();
  }
}
