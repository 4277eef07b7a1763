package balas.ruby.core.language;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.ClassVariables;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Class variables, flip-flops, and the questions that {@code defined?} asks. */
public final class VariablePrimitives {
  private VariablePrimitives() {}

  @Primitive(value = "class_variable_get", intrinsic = Intrinsic.CLASS_VARIABLE)
  public static Object getClassVariable(Context ctx, RubySymbol name, Frame frame) {
    return ClassVariables.getIn(ctx, frame.body.scope, name);
  }

  @Primitive(value = "class_variable_set", intrinsic = Intrinsic.CLASS_VARIABLE)
  public static void setClassVariable(Context ctx, RubySymbol name, Object value, Frame frame) {
    ClassVariables.setIn(ctx, frame.body.scope, name, value);
  }

  @Primitive("class_variable?")
  public static boolean hasClassVariable(Context ctx, RubySymbol name, Frame frame) {
    for (RubyModule ancestor :
        ClassVariables.outsideSingletons(frame.body.scope).module.ancestors()) {
      if (ancestor.classVariables.containsKey(name)) {
        return true;
      }
    }
    return false;
  }

  /** Reads the flip-flop known by {@code key}, after setting it if a state is given. */
  @Primitive("flip_flop")
  public static boolean flipFlop(
      Context ctx, Object place, @Nullable Boolean state, SpecialVariables specials) {
    // Threads that share a block each have a state of their own.
    Object key = ctx.startedInside(specials) ? List.of(place, ctx) : place;
    if (state != null) {
      specials.setFlipFlop(key, state);
    }
    return specials.isFlipFlopOn(key);
  }

  @Primitive(value = "field?", effect = Effect.READS, intrinsic = Intrinsic.HAS_FIELD)
  public static boolean hasField(Object self, RubySymbol name) {
    return self instanceof RubyBasicObject object && object.shape.find(name) != null;
  }

  @Primitive(value = "global?", effect = Effect.READS)
  public static boolean hasGlobal(Context ctx, RubySymbol name) {
    return ctx.runtime.globals.names().contains(name) && ctx.runtime.globals.get(name).assigned;
  }

  @Primitive("lexical_constant?")
  public static boolean hasLexicalConstant(Context ctx, RubySymbol name, Frame frame) {
    LexicalScope scope = frame.body.scope;
    for (LexicalScope outer = scope; outer.parent != null; outer = outer.parent) {
      if (isDefined(ctx, outer.module.constants.own(name))) {
        return true;
      }
    }
    return inherited(ctx, scope.module, name, true) != null
        || (!(scope.module instanceof RubyClass)
            && inherited(ctx, ctx.classes.object, name, true) != null)
        || (scope.module instanceof RubyClass type
            && type.attached instanceof RubyModule attached
            && inherited(ctx, attached, name, true) != null);
  }

  @Primitive("scoped_constant?")
  public static boolean hasScopedConstant(Context ctx, Object namespace, RubySymbol name) {
    Constant constant =
        namespace instanceof RubyModule module
            ? inherited(ctx, module, name, module == ctx.classes.object)
            : null;
    return constant != null && !constant.isPrivate();
  }

  private static @Nullable Constant inherited(
      Context ctx, RubyModule module, RubySymbol name, boolean topLevel) {
    for (RubyModule ancestor : module.ancestors()) {
      Constant constant = ancestor.constants.own(name);
      if (isDefined(ctx, constant) && (topLevel || ancestor != ctx.classes.object)) {
        return constant;
      }
    }
    return null;
  }

  private static boolean isDefined(Context ctx, @Nullable Constant constant) {
    return constant != null
        && (constant.value != null || constant.loader == null || constant.loader.isPending(ctx));
  }

  @Primitive(value = "method?", intrinsic = Intrinsic.HAS_METHOD)
  public static boolean hasMethod(
      Context ctx, Object receiver, RubySymbol name, boolean implicit, Object self) {
    RubyMethod method = ctx.metaClassOf(receiver).findMethod(name);
    if (method == null) {
      return Dispatch.respondsByDefault(ctx, receiver, name, implicit);
    }
    return implicit || Dispatch.isVisible(ctx, method, self);
  }

  @Primitive("super?")
  public static boolean hasSuper(Context ctx, Frame frame) {
    RubyMethod method = frame.method();
    return method != null
        && frame.body.scope.lookupAbove(ctx.metaClassOf(frame.self()), method).method() != null;
  }

  @Primitive("warn")
  public static void warn(Context ctx, Object message) {
    Warnings.warn(ctx, message.toString());
  }

  @Primitive("unsupported")
  public static void unsupported(Context ctx, Object what) {
    throw ctx.errors.notImplemented(what.toString());
  }
}
