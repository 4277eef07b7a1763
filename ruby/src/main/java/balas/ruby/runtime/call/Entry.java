package balas.ruby.runtime.call;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * Runs a body whose arguments are bound already, one to a parameter. Only the method that matches
 * the number of parameters is ever called. {@code receiver} is self for a method, and for a block
 * its {@link BlockProc}.
 */
@UnboxedSignatures(unboxed = Entry.MAX_UNBOXED, direct = Entry.MAX_DIRECT)
public abstract class Entry {
  public static final int MAX_UNBOXED = 3;
  public static final int MAX_DIRECT = 8;

  /** A long result that means: look in {@link Context#pendingResult}. For a double, NaN does. */
  public static final long SEE_PENDING = Long.MIN_VALUE + 1;

  public Object invoke0(Context ctx, Object receiver, @Nullable RubyProc block) {
    return invokeN(ctx, receiver, block, Context.NO_ARGUMENTS);
  }

  public Object invoke1(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object a) {
    return invokeN(ctx, receiver, block, new @Nullable Object[] {a});
  }

  public Object invoke2(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b) {
    return invokeN(ctx, receiver, block, new @Nullable Object[] {a, b});
  }

  public Object invoke3(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    return invokeN(ctx, receiver, block, new @Nullable Object[] {a, b, c});
  }

  public abstract Object invokeN(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object[] bound);

  /** Picks the entry that suits the number of parameters. */
  public final Object invoke(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object[] bound) {
    return switch (bound.length) {
      case 0 -> invoke0(ctx, receiver, block);
      case 1 -> invoke1(ctx, receiver, block, bound[0]);
      case 2 -> invoke2(ctx, receiver, block, bound[0], bound[1]);
      case 3 -> invoke3(ctx, receiver, block, bound[0], bound[1], bound[2]);
      default -> invokeN(ctx, receiver, block, bound);
    };
  }

  public static long longResult(Context ctx, Object result) {
    if (result instanceof Long integer) {
      return integer;
    }
    ctx.pendingResult = result;
    return SEE_PENDING;
  }

  public static double doubleResult(Context ctx, Object result) {
    if (result instanceof Double number) {
      return number;
    }
    ctx.pendingResult = result;
    return Double.NaN;
  }

  /** The true result of an unboxed entry that returned {@code returned}. */
  public static Object boxedResult(Context ctx, Object returned) {
    Object pending = ctx.pendingResult;
    ctx.pendingResult = null;
    return pending != null ? pending : returned;
  }
}
