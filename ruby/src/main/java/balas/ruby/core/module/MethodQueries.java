package balas.ruby.core.module;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Asks a module about the methods of its instances. */
@CoreModule("Module")
public final class MethodQueries {
  private MethodQueries() {}

  @Builtin("instance_methods")
  public static Object instanceMethods(Context ctx, RubyModule self, @Nullable Object inherited) {
    return Reflection.methodNames(
        ctx, searched(self, inherited), Visibility.PUBLIC, Visibility.PROTECTED);
  }

  @Builtin("public_instance_methods")
  public static Object publicMethods(Context ctx, RubyModule self, @Nullable Object inherited) {
    return Reflection.methodNames(ctx, searched(self, inherited), Visibility.PUBLIC);
  }

  @Builtin("protected_instance_methods")
  public static Object protectedMethods(Context ctx, RubyModule self, @Nullable Object inherited) {
    return Reflection.methodNames(ctx, searched(self, inherited), Visibility.PROTECTED);
  }

  @Builtin("private_instance_methods")
  public static Object privateMethods(Context ctx, RubyModule self, @Nullable Object inherited) {
    return Reflection.methodNames(ctx, searched(self, inherited), Visibility.PRIVATE);
  }

  @Builtin("undefined_instance_methods")
  public static Object undefinedMethods(Context ctx, RubyModule self) {
    RubyArray names = RubyArray.create(ctx);
    for (RubyMethod method : self.methods.all()) {
      if (method instanceof UndefinedMethod) {
        names.add(method.name);
      }
    }
    return names;
  }

  @Builtin("method_defined?")
  public static boolean isDefined(RubyModule self, RubySymbol name, @Nullable Object inherited) {
    Visibility visibility = visibilityOf(self, name, inherited);
    return visibility != null && visibility != Visibility.PRIVATE;
  }

  @Builtin("public_method_defined?")
  public static boolean isPublic(RubyModule self, RubySymbol name, @Nullable Object inherited) {
    return visibilityOf(self, name, inherited) == Visibility.PUBLIC;
  }

  @Builtin("protected_method_defined?")
  public static boolean isProtected(RubyModule self, RubySymbol name, @Nullable Object inherited) {
    return visibilityOf(self, name, inherited) == Visibility.PROTECTED;
  }

  @Builtin("private_method_defined?")
  public static boolean isPrivate(RubyModule self, RubySymbol name, @Nullable Object inherited) {
    return visibilityOf(self, name, inherited) == Visibility.PRIVATE;
  }

  @Builtin(value = "instance_method", intrinsic = Intrinsic.INSTANCE_METHOD)
  public static Object instanceMethod(Context ctx, RubyModule self, RubySymbol name) {
    return new UnboundMethod(ctx, self, find(ctx, self, name, true));
  }

  @Builtin(value = "public_instance_method", intrinsic = Intrinsic.INSTANCE_METHOD)
  public static Object publicInstanceMethod(Context ctx, RubyModule self, RubySymbol name) {
    return new UnboundMethod(ctx, self, find(ctx, self, name, false));
  }

  /** The method, or a NameError. */
  public static RubyMethod find(
      Context ctx, RubyModule module, RubySymbol name, boolean includePrivate) {
    RubyMethod method = module.findMethod(name);
    if (method != null && (includePrivate || method.visibility == Visibility.PUBLIC)) {
      return method;
    }
    throw refusal(ctx, module, name, method);
  }

  /** For a method that is missing or hidden. */
  static RaiseException refusal(
      Context ctx, RubyModule module, RubySymbol name, @Nullable RubyMethod method) {
    String subject =
        "method '"
            + name
            + "' for "
            + (module instanceof RubyClass ? "class '" : "module '")
            + module
            + "'";
    return ctx.errors.nameError(
        method == null
            ? "undefined " + subject
            : subject + " is " + method.visibility.name().toLowerCase(Locale.ROOT),
        module,
        name);
  }

  private static List<RubyModule> searched(RubyModule module, @Nullable Object inherited) {
    if (!Reflection.trueByDefault(inherited)) {
      return List.of(module);
    }
    List<RubyModule> modules = new ArrayList<>(List.of(module.ancestors()));
    if (module instanceof Refinement refinement) {
      Collections.addAll(modules, refinement.target.ancestors());
    }
    return modules;
  }

  private static @Nullable Visibility visibilityOf(
      RubyModule module, RubySymbol name, @Nullable Object inherited) {
    RubyMethod method =
        Reflection.trueByDefault(inherited) ? module.findMethod(name) : module.methods.own(name);
    return method == null
            || method instanceof UndefinedMethod
            || method instanceof UnsupportedMethod
        ? null
        : method.visibility;
  }
}
