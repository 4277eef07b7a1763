package balas.ruby.core.language;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The methods of BasicObject that the language leans on. */
@CoreModule("BasicObject")
public final class BasicObjectCalls {
  private BasicObjectCalls() {}

  @Builtin(
      value = "initialize",
      kind = Builtin.Kind.PRIVATE,
      effect = Effect.READS,
      intrinsic = Intrinsic.NOTHING)
  public static Object initialize(Object self) {
    return NIL;
  }

  @Builtin(value = "!", effect = Effect.READS, intrinsic = Intrinsic.NOT)
  public static boolean not(Object self) {
    return !Values.isTruthy(self);
  }

  @Builtin(
      value = {"==", "equal?"},
      effect = Effect.READS,
      intrinsic = Intrinsic.SAME)
  public static boolean isSame(Object self, Object other) {
    return Values.isIdentical(self, other);
  }

  @Builtin(value = "!=", intrinsic = Intrinsic.NOT_EQUAL)
  public static boolean differs(Context ctx, Object self, Object other) {
    return !Values.isTruthy(ctx.send(self, Names.EQUAL, other));
  }

  @Builtin(value = "__send__", intrinsic = Intrinsic.SEND)
  public static Object send(
      Context ctx, Object self, Arguments arguments, @Nullable RubyProc block, Frame caller) {
    RubyMethod method = Dispatch.find(ctx, self, methodName(ctx, arguments));
    method.prepare(ctx, caller);
    return method.call(ctx, self, block, arguments.dropFirst());
  }

  static RubySymbol methodName(Context ctx, Arguments arguments) {
    if (arguments.values.length == 0) {
      throw ctx.errors.argumentError("no method name given");
    }
    return Convert.toSymbol(ctx, arguments.values[0]);
  }
}
