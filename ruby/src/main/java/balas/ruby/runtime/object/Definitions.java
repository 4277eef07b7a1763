package balas.ruby.runtime.object;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.call.VisibilityChange;
import balas.ruby.runtime.error.Errors;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Defines methods, constants and classes as programs do: with checks, warnings and hooks. */
public final class Definitions {
  private static final Set<String> ALWAYS_PRIVATE =
      Set.of(
          "initialize",
          "initialize_copy",
          "initialize_clone",
          "initialize_dup",
          "respond_to_missing?");

  private static final Set<String> VITAL = Set.of("object_id", "__id__", "__send__");

  /** What core itself may call on any object while it calls one of these. */
  private static final Set<String> REENTRANT =
      Set.of("initialize", "method_missing", "respond_to?", "respond_to_missing?");

  private Definitions() {}

  /** Adds {@code method} under the visibility in force, as {@code def} does. */
  public static void defineMethod(
      Context ctx, RubyModule module, RubySymbol name, RubyMethod method, Visibility visibility) {
    boolean singleton = module instanceof RubyClass type && type.isSingleton();
    boolean hidden =
        visibility == Visibility.MODULE_FUNCTION
            || (!singleton && ALWAYS_PRIVATE.contains(name.name));
    RubyMethod defined = method.definedIn(module, name, hidden ? Visibility.PRIVATE : visibility);
    defined.originalName = method.originalName;
    defined.shared = method.shared || visibility == Visibility.MODULE_FUNCTION;
    addMethod(ctx, defined);
    if (visibility == Visibility.MODULE_FUNCTION) {
      addMethod(ctx, method.definedIn(RubyClass.singletonOf(module), name, Visibility.PUBLIC));
    }
  }

  /** Stores a method in its owner and runs {@code method_added} or its singleton twin. */
  public static void addMethod(Context ctx, RubyMethod method) {
    checkModifiable(ctx, method.owner);
    if (ctx.runtime.verbose != NIL && (ctx.frame == null || !ctx.frame.body.code.core)) {
      warnOfReplacing(ctx, method);
    }
    method.owner.methods.put(method);
    runMethodHook(ctx, method.owner, "added", method.name);
  }

  private static void warnOfReplacing(Context ctx, RubyMethod method) {
    RubyMethod old =
        Values.isTruthy(ctx.runtime.verbose) ? method.owner.methods.own(method.name) : null;
    // Core's pp is only there to load the library's.
    if (old != null
        && !old.shared
        && !(old instanceof BuiltinMethod && old.name.name.equals("pp"))
        && !(old instanceof UndefinedMethod || old instanceof VisibilityChange)
        && !old.definition().equals(method.definition())) {
      SourceLocation place = old instanceof AttributeMethod ? null : old.location();
      Warnings.warn(
          ctx,
          "method redefined; discarding old "
              + method.name
              + (place == null
                  ? ""
                  : "\n"
                      + place
                      + ": warning: previous definition of "
                      + old.originalName
                      + " was here"));
    }
    warnIfOptimized(ctx, method.owner, method.name);
    String name = method.name.name;
    if (method instanceof BuiltinMethod || method instanceof VisibilityChange) {
      return;
    }
    if (VITAL.contains(name) && method.owner.findMethod(method.name) != null) {
      Warnings.warn(ctx, "redefining '" + name + "' may cause serious problems");
    } else if (method.owner == ctx.classes.object && REENTRANT.contains(name)) {
      Warnings.warn(ctx, "redefining Object#" + name + " may cause infinite loop");
    }
  }

  public static void aliasMethod(
      Context ctx, RubyModule module, RubySymbol newName, RubySymbol oldName) {
    checkModifiable(ctx, module);
    RubyMethod old = existingMethod(ctx, module, oldName);
    old.shared = true;
    addMethod(
        ctx,
        old.aliasedIn(
            module,
            newName,
            ALWAYS_PRIVATE.contains(newName.name) ? Visibility.PRIVATE : old.visibility));
  }

  public static void undefineMethod(Context ctx, RubyModule module, RubySymbol name) {
    checkModifiable(ctx, module);
    warnIfVital(ctx, "undefining", name);
    if (module.findMethod(name) == null
        && module instanceof RubyClass type
        && type.attached instanceof RubyModule attached) {
      throw undefinedMethod(ctx, attached, name);
    }
    existingMethod(ctx, module, name);
    warnIfOptimized(ctx, module, name);
    module.methods.put(new UndefinedMethod(module, name));
    runMethodHook(ctx, module, "undefined", name);
  }

  private static void warnIfOptimized(Context ctx, RubyModule module, RubySymbol name) {
    if (Warnings.isEnabled(ctx, "performance")
        && module.methods.own(name) instanceof BuiltinMethod builtin
        && (builtin.spec.intrinsic() != Intrinsic.NONE || builtin.spec.effect() == Effect.READS)) {
      Warnings.inCategory(
          ctx,
          "performance",
          "Redefining '" + module + "#" + name + "' disables interpreter and JIT optimizations");
    }
  }

  /** {@code action} is "removing" or "undefining". */
  public static void warnIfVital(Context ctx, String action, RubySymbol name) {
    if (VITAL.contains(name.name) || name == Names.INITIALIZE) {
      Warnings.warn(ctx, action + " '" + name + "' may cause serious problems");
    }
  }

  /** The method that {@code alias}, {@code undef} or {@code private} means, or a NameError. */
  public static RubyMethod existingMethod(Context ctx, RubyModule module, RubySymbol name) {
    RubyMethod method = module.findMethod(name);
    if (method == null && !(module instanceof RubyClass)) {
      method =
          (module instanceof Refinement refinement ? refinement.target : ctx.classes.object)
              .findMethod(name);
    }
    if (method == null) {
      throw undefinedMethod(ctx, module, name);
    }
    return method;
  }

  private static RaiseException undefinedMethod(Context ctx, RubyModule module, RubySymbol name) {
    String kind = module instanceof RubyClass ? "class" : "module";
    return ctx.errors.nameError(
        "undefined method '" + name + "' for " + kind + " '" + module + "'", module, name);
  }

  /** {@code event} is "added", "removed" or "undefined". */
  public static void runMethodHook(Context ctx, RubyModule module, String event, RubySymbol name) {
    if (isLoadingCore(ctx)) {
      return;
    }
    if (module instanceof RubyClass type && type.attached != null) {
      ctx.send(type.attached, "singleton_method_" + event, name);
    } else {
      ctx.send(module, "method_" + event, name);
    }
  }

  public static void checkModifiable(Context ctx, RubyModule module) {
    if (module.isFrozen()) {
      Object subject =
          module instanceof RubyClass type && type.attached != null ? type.attached : module;
      throw ctx.errors.frozenError(subject);
    }
  }

  public static void setConstant(
      Context ctx,
      RubyModule module,
      RubySymbol name,
      Object value,
      @Nullable SourceLocation location) {
    storeConstant(ctx, module, name, value, location);
    runConstantHook(ctx, module, name);
  }

  /** Stores a constant and names the module in it. */
  private static void storeConstant(
      Context ctx,
      RubyModule module,
      RubySymbol name,
      Object value,
      @Nullable SourceLocation location) {
    module.checkFrozen(ctx);
    Constant old = module.constants.settled(ctx, name);
    if (old != null && old.value != null) {
      Warnings.warn(ctx, "already initialized constant " + qualify(ctx, module, name));
      if (old.location != null) {
        Warnings.warnAt(ctx, old.location, "previous definition of " + name + " was here");
      }
    }
    if (value instanceof RubyModule named && !named.hasPermanentName()) {
      if (isLoadingCore(ctx) && module.hasPermanentName()) {
        ctx.classes.remember(module); // It may be the program's, or a gem's.
        ctx.classes.publish(qualify(ctx, module, name), named);
        return;
      }
      christen(ctx, module, name, named);
    }
    if (old != null && old.loader != null && old.loader.isUnderWay(ctx)) {
      module.constants.setProvisional(name, value, old.loader, location);
    } else {
      module.constants.set(name, value, isLoadingCore(ctx) ? null : location);
    }
  }

  public static void runConstantHook(Context ctx, RubyModule module, RubySymbol name) {
    if (!isLoadingCore(ctx)) {
      ctx.send(module, Names.CONST_ADDED, name);
    }
  }

  /** A new anonymous subclass, before {@code inherited} has run. */
  public static RubyClass subclass(Context ctx, Object superclass) {
    if (!(superclass instanceof RubyClass parent)) {
      throw ctx.errors.typeError(
          "superclass must be an instance of Class (given "
              + (superclass instanceof RubyModule
                  ? "an instance of " + ctx.classOf(superclass)
                  : Errors.describe(ctx, superclass))
              + ")");
    } else if (parent.isSingleton()) {
      throw ctx.errors.typeError("can't make subclass of singleton class");
    } else if (parent == ctx.classes.classClass) {
      throw ctx.errors.typeError("can't make subclass of Class");
    } else {
      return RubyClass.create(parent);
    }
  }

  /** Whether a file of the core library is defining things, which programs must not observe. */
  public static boolean isLoadingCore(Context ctx) {
    Frame frame = ctx.frame;
    return frame != null && frame.body.code.core && frame.home().body.code.kind != Code.Kind.METHOD;
  }

  private static void christen(Context ctx, RubyModule owner, RubySymbol name, RubyModule named) {
    if (owner.hasPermanentName()) {
      named.setName(qualify(ctx, owner, name), true);
      for (RubySymbol inner : named.constants.names()) {
        if (Objects.requireNonNull(named.constants.own(inner)).value instanceof RubyModule nested
            && !nested.hasPermanentName()) {
          christen(ctx, named, inner, nested);
        }
      }
    } else if (named.name() == null) {
      named.setName(qualify(ctx, owner, name), false);
    }
  }

  private static String qualify(Context ctx, RubyModule owner, RubySymbol name) {
    return owner == ctx.classes.object ? name.name : owner.displayName() + "::" + name;
  }
}
