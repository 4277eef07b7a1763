package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Runs strings as code. */
@CoreModule("Kernel")
public final class Evaluation {
  /** How the path of an eval starts when it was given none. */
  public static final String UNNAMED_PREFIX = "(eval at ";

  private Evaluation() {}

  @Builtin(value = "eval", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object eval(
      Context ctx,
      Object self,
      RubyString code,
      @Nullable Object binding,
      @Nullable Object path,
      @Nullable Object line,
      Frame caller) {
    if (binding != null && binding != NIL && !(binding instanceof RubyBinding)) {
      throw ctx.errors.wrongType(binding, "binding");
    }
    return run(
        ctx,
        code,
        binding instanceof RubyBinding given
            ? given
            : new RubyBinding(
                ctx,
                caller,
                self,
                caller.body.scope,
                caller.definitionScope().copy(),
                caller.location()),
        path,
        line,
        caller);
  }

  @Builtin(value = "binding", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object binding(Context ctx, Object self, Frame caller) {
    return RubyBinding.of(ctx, caller);
  }

  @Builtin(value = "local_variables", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object localVariables(Context ctx, Object self, Frame caller) {
    return Bindings.localVariables(ctx, RubyBinding.of(ctx, caller));
  }

  @Builtin(value = "__method__", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object methodName(Object self, Frame caller) {
    RubyMethod method = caller.method();
    return method == null ? NIL : method.originalName;
  }

  @Builtin(value = "__callee__", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object calledName(Object self, Frame caller) {
    RubyMethod method = caller.method();
    return method == null ? NIL : method.name;
  }

  /** {@code instance_eval} and {@code class_eval}, of a block or of a string. */
  public static Object under(
      Context ctx,
      Object self,
      DefinitionScope definitions,
      Object[] arguments,
      @Nullable RubyProc block,
      Frame caller) {
    if (block != null) {
      if (arguments.length > 0) {
        throw ctx.errors.wrongArgumentCount(arguments.length, 0, 0);
      }
      return block.rebind(self, definitions).call(ctx, self);
    } else if (arguments.length < 1 || arguments.length > 3) {
      throw ctx.errors.wrongArgumentCount(arguments.length, 1, 3);
    }
    RubyString code = Convert.toStr(ctx, arguments[0]);
    LexicalScope scope = scopeInside(ctx, self, definitions, caller.body.scope);
    RubyBinding binding = new RubyBinding(ctx, caller, self, scope, definitions, caller.location());
    return run(
        ctx,
        code,
        binding,
        arguments.length > 1 ? arguments[1] : null,
        arguments.length > 2 ? arguments[2] : null,
        caller);
  }

  private static LexicalScope scopeInside(
      Context ctx, Object self, DefinitionScope definitions, LexicalScope outer) {
    if (!(self instanceof RubyBasicObject)
        || (self instanceof RubyString string && string.isFrozen())) {
      return LexicalScope.insideImmediate(ctx.classOf(self), outer);
    }
    RubyModule home = definitions.module(ctx);
    return home != self && home instanceof RubyClass singleton
        ? LexicalScope.insideSingleton(singleton, outer)
        : new LexicalScope(home, outer);
  }

  public static Object run(
      Context ctx,
      RubyString code,
      RubyBinding binding,
      @Nullable Object path,
      @Nullable Object line,
      Frame caller) {
    int firstLine = line == null || line == NIL ? 1 : Convert.toInt(ctx, line);
    String name =
        path == null || path == NIL
            ? UNNAMED_PREFIX + caller.location() + ")"
            : Convert.toStr(ctx, path).toString();
    if (!code.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError("ASCII incompatible encoding");
    }
    return ctx.runtime.evaluator.eval(
        ctx, new Source(name, code.toBytes(), firstLine), code.encoding(), binding);
  }

  /** {@code instance_exec} and {@code class_exec}. */
  public static Object exec(
      Context ctx,
      Object self,
      DefinitionScope definitions,
      Arguments arguments,
      @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.localJumpError("no block given", "noreason", NIL);
    }
    return block.rebind(self, definitions).callN(ctx, null, arguments.values, arguments.keywords);
  }
}
