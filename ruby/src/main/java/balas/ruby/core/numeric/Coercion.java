package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;

/** The {@code coerce} protocol, by which a number meets an operand that it does not know. */
public final class Coercion {
  private Coercion() {}

  /** Applies an arithmetic operator to the coerced pair. */
  public static Object apply(Context ctx, Object left, RubySymbol operator, Object right) {
    RubyArray pair = coerce(ctx, left, right);
    return ctx.send(pair.get(0), operator, pair.get(1));
  }

  /** Applies {@code <=>}, which gives nil if the operand cannot coerce. */
  static Object compare(Context ctx, Object left, Object right) {
    return applyIfPossible(ctx, left, Names.COMPARE, right);
  }

  /** Applies {@code <} or one of its kin. */
  public static Object relate(Context ctx, Object left, RubySymbol operator, Object right) {
    Object result = applyIfPossible(ctx, left, operator, right);
    if (result == NIL) {
      throw Comparisons.failure(ctx, left, right);
    }
    return result;
  }

  /** Applies a bitwise operator. */
  public static Object applyToBits(Context ctx, Object left, RubySymbol operator, Object right) {
    RubyArray pair = coerce(ctx, left, right);
    if (!Dispatch.respondsTo(ctx, pair.get(0), operator, true)
        || !ctx.recursion.enter(operator.name, right, right)) {
      throw failure(ctx, left, right);
    }
    try {
      return ctx.send(pair.get(0), operator, pair.get(1));
    } finally {
      ctx.recursion.leave(operator.name, right, right);
    }
  }

  static RubyArray coerce(Context ctx, Object left, Object right) {
    Object pair = Dispatch.callIfDefined(ctx, right, Operators.COERCE, left);
    if (pair == null) {
      throw failure(ctx, left, right);
    }
    return checked(ctx, pair);
  }

  static RaiseException failure(Context ctx, Object left, Object right) {
    return ctx.errors.typeError(
        Comparisons.describe(ctx, right) + " can't be coerced into " + ctx.classOf(left));
  }

  public static Object applyIfPossible(
      Context ctx, Object left, RubySymbol operator, Object right) {
    Object result = Dispatch.callIfDefined(ctx, right, Operators.COERCE, left);
    if (result == null || result == NIL) {
      return NIL;
    }
    RubyArray pair = checked(ctx, result);
    return ctx.send(pair.get(0), operator, pair.get(1));
  }

  private static RubyArray checked(Context ctx, Object result) {
    if (result instanceof RubyArray pair && pair.size == 2) {
      return pair;
    }
    throw ctx.errors.typeError("coerce must return [x, y]");
  }
}
