package balas.ruby.core.kernel;

import balas.ruby.core.module.Evaluation;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods of BasicObject that the language does not rest on. */
@CoreModule("BasicObject")
public final class BasicObjects {
  private BasicObjects() {}

  @Builtin("__id__")
  public static Object id(Context ctx, Object self) {
    return ObjectIds.of(ctx, self);
  }

  @Builtin("instance_eval")
  public static Object instanceEval(
      Context ctx, Object self, Object[] arguments, @Nullable RubyProc block, Frame caller) {
    return Evaluation.under(ctx, self, DefinitionScope.singletonOf(self), arguments, block, caller);
  }

  @Builtin("instance_exec")
  public static Object instanceExec(
      Context ctx, Object self, Arguments arguments, @Nullable RubyProc block) {
    return Evaluation.exec(ctx, self, DefinitionScope.singletonOf(self), arguments, block);
  }

  @Builtin(value = "method_missing", kind = Builtin.Kind.PRIVATE)
  public static Object methodMissing(Context ctx, Object self, Object[] arguments) {
    if (arguments.length == 0 || !(arguments[0] instanceof RubySymbol name)) {
      throw ctx.errors.argumentError("no method name given");
    }
    MissingReason reason = ctx.missingReason;
    ctx.missingReason = MissingReason.UNDEFINED;
    throw ctx.errors.noMethodError(
        self, name, reason, Arrays.copyOfRange(arguments, 1, arguments.length));
  }

  /** Hooks for programs to override. */
  @Builtin(
      value = {"singleton_method_added", "singleton_method_removed", "singleton_method_undefined"},
      kind = Builtin.Kind.PRIVATE)
  public static void hook(Object self, Object name) {}
}
