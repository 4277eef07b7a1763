package balas.ruby.compiler.support;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.interpreter.Forwarder;
import balas.ruby.interpreter.Invocation;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Frames, blocks and results. */
public final class CallSupport {
  private CallSupport() {}

  public static @Nullable RubyProc blockOrNull(Object block) {
    return block instanceof RubyProc proc ? proc : null;
  }

  public static BlockProc asMethod(BlockProc code, Object receiver, RubyMethod method) {
    return code.asMethod(receiver, method);
  }

  public static void passOn(@Nullable RubyProc block) {
    if (block instanceof BlockProc written) {
      written.passedOn = true;
    }
  }

  public static Object boxLong(Context ctx, long result) {
    return result != Entry.SEE_PENDING ? (Object) result : Entry.boxedResult(ctx, result);
  }

  public static Object boxDouble(Context ctx, double result) {
    return !Double.isNaN(result) ? (Object) result : Entry.boxedResult(ctx, result);
  }

  /** For arguments that do not fit the unboxed entry: the interpreter takes them, and learns. */
  public static Object misfit(
      Runnable discardCode,
      Body body,
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      Object[] bound) {
    discardCode.run();
    return body.entry.invoke(ctx, receiver, block, bound);
  }

  public static void offerSpecials(Context ctx, RubyMethod method, SpecialVariables specials) {
    if ((method.needs & RubyMethod.SPECIALS) != 0) {
      ctx.callerSpecials = specials;
    }
  }

  /** The method that a {@code send} means, if it needs no frame; anything else fails a cast. */
  public static Object sendTarget(Context ctx, Forwarder.Send send, Object receiver, Object name) {
    RubyMethod method = send.resolve(ctx, receiver, name);
    return method != null && method.needs == 0 ? method : NIL;
  }

  public static Object callWith(
      Context ctx,
      RubyMethod method,
      Object receiver,
      @Nullable RubyProc block,
      CallInfo info,
      Object[] operands) {
    return method.call(ctx, receiver, block, Invocation.expand(ctx, info, operands));
  }

  /** Lets a shape test go ahead on an immediate value, with an object that is sure to fail it. */
  public static RubyBasicObject objectOr(Object value, RubyBasicObject standIn) {
    return value instanceof RubyBasicObject object ? object : standIn;
  }
}
