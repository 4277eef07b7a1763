package balas.ruby.core.module;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.List;

/** {@code include}, {@code prepend} and the steps that they and {@code extend} take. */
@CoreModule("Module")
public final class Mixins {
  private Mixins() {}

  @Builtin("include")
  public static Object include(Context ctx, RubyModule self, Object[] modules) {
    refuseRefinement(ctx, self, "include");
    return apply(ctx, self, modules, "append_features", "included");
  }

  @Builtin("prepend")
  public static Object prepend(Context ctx, RubyModule self, Object[] modules) {
    refuseRefinement(ctx, self, "prepend");
    return apply(ctx, self, modules, "prepend_features", "prepended");
  }

  /** Asks each module, last first, to mix itself in through {@code step}, then tells its hook. */
  public static Object apply(
      Context ctx, Object target, Object[] modules, String step, String hook) {
    if (modules.length == 0) {
      throw ctx.errors.wrongArgumentCount(0, 1, -1);
    }
    for (Object module : modules) {
      if (Reflection.toMixin(ctx, module) instanceof Refinement) {
        throw ctx.errors.typeError(
            "Cannot "
                + switch (hook) {
                  case "included" -> "include";
                  case "prepended" -> "prepend";
                  default -> "extend object with";
                }
                + " refinement");
      }
    }
    for (Object module : List.of(modules).reversed()) {
      ctx.send(module, step, target);
      ctx.send(module, hook, target);
    }
    return target;
  }

  @Builtin(value = "append_features", kind = Builtin.Kind.PRIVATE)
  public static Object appendFeatures(Context ctx, Object self, Object target) {
    checkTarget(ctx, self, target, "include").include((RubyModule) self);
    return self;
  }

  @Builtin(value = "prepend_features", kind = Builtin.Kind.PRIVATE)
  public static Object prependFeatures(Context ctx, Object self, Object target) {
    checkTarget(ctx, self, target, "prepend").prepend((RubyModule) self);
    return self;
  }

  @Builtin(value = "extend_object", kind = Builtin.Kind.PRIVATE)
  public static Object extendObject(Context ctx, Object self, Object target) {
    appendFeatures(ctx, self, RubyClass.singletonOf(ctx, target));
    return target;
  }

  @Builtin("include?")
  public static boolean includes(Context ctx, RubyModule self, Object module) {
    return self.hasAncestor(Reflection.toMixin(ctx, module)) && self != module;
  }

  @Builtin("included_modules")
  public static Object includedModules(Context ctx, RubyModule self) {
    RubyArray modules = RubyArray.create(ctx);
    for (RubyModule ancestor : self.ancestors()) {
      if (ancestor != self && !(ancestor instanceof RubyClass)) {
        modules.add(ancestor);
      }
    }
    return modules;
  }

  private static RubyModule checkTarget(Context ctx, Object mixin, Object target, String verb) {
    if (!(target instanceof RubyModule module)) {
      throw ctx.errors.wrongType(target, "Class");
    }
    Definitions.checkModifiable(ctx, module);
    if (Reflection.toMixin(ctx, mixin).hasAncestor(module)) {
      throw ctx.errors.argumentError("cyclic " + verb + " detected");
    }
    return module;
  }

  private static void refuseRefinement(Context ctx, RubyModule target, String verb) {
    if (target instanceof Refinement) {
      throw ctx.errors.typeError("Refinement#" + verb + " has been removed");
    }
  }
}
