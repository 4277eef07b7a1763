package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.call.VisibilityChange;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import java.util.Locale;

/** Changes who may call methods, named ones or those defined from here on. */
@CoreModule("Module")
public final class MethodVisibility {
  private MethodVisibility() {}

  @Builtin(value = "public", kind = Builtin.Kind.PRIVATE)
  public static Object makePublic(Context ctx, RubyModule self, Object[] names, Frame caller) {
    return declare(ctx, self, names, caller, Visibility.PUBLIC);
  }

  @Builtin(value = "protected", kind = Builtin.Kind.PRIVATE)
  public static Object makeProtected(Context ctx, RubyModule self, Object[] names, Frame caller) {
    return declare(ctx, self, names, caller, Visibility.PROTECTED);
  }

  @Builtin(value = "private", kind = Builtin.Kind.PRIVATE)
  public static Object makePrivate(Context ctx, RubyModule self, Object[] names, Frame caller) {
    return declare(ctx, self, names, caller, Visibility.PRIVATE);
  }

  @Builtin(value = "module_function", kind = Builtin.Kind.PRIVATE)
  public static Object moduleFunction(Context ctx, RubyModule self, Object[] names, Frame caller) {
    if (self instanceof RubyClass) {
      throw ctx.errors.typeError("module_function must be called for modules");
    }
    return declare(ctx, self, names, caller, Visibility.MODULE_FUNCTION);
  }

  @Builtin("public_class_method")
  public static Object publicClassMethod(Context ctx, RubyModule self, Object[] names) {
    change(ctx, RubyClass.singletonOf(self), names, Visibility.PUBLIC);
    return self;
  }

  @Builtin("private_class_method")
  public static Object privateClassMethod(Context ctx, RubyModule self, Object[] names) {
    change(ctx, RubyClass.singletonOf(self), names, Visibility.PRIVATE);
    return self;
  }

  private static Object declare(
      Context ctx, RubyModule module, Object[] names, Frame caller, Visibility visibility) {
    if (names.length > 0) {
      change(ctx, module, names, visibility);
      return names.length == 1 ? names[0] : RubyArray.of(ctx, names.clone());
    } else if (caller.body.code.kind == Code.Kind.METHOD) {
      Warnings.warn(
          ctx,
          "calling "
              + visibility.name().toLowerCase(Locale.ROOT)
              + " without arguments inside a method may not have the intended effect");
    } else {
      caller.definitionScope().visibility = visibility;
    }
    return NIL;
  }

  private static void change(
      Context ctx, RubyModule module, Object[] names, Visibility visibility) {
    Definitions.checkModifiable(ctx, module);
    for (Object given :
        names.length == 1 && names[0] instanceof RubyArray list ? list.toArray() : names) {
      RubySymbol name = Convert.toSymbol(ctx, given);
      if (visibility == Visibility.MODULE_FUNCTION) {
        RubyMethod method = Definitions.existingMethod(ctx, module, name);
        method.shared = true;
        change(ctx, module, name, Visibility.PRIVATE);
        Definitions.addMethod(
            ctx, method.definedIn(RubyClass.singletonOf(module), name, Visibility.PUBLIC));
      } else {
        change(ctx, module, name, visibility);
      }
    }
  }

  private static void change(
      Context ctx, RubyModule module, RubySymbol name, Visibility visibility) {
    RubyMethod own = module.methods.own(name);
    if (own != null && !(own instanceof UndefinedMethod)) {
      if (own.visibility != visibility) {
        module.methods.put(own.aliasedIn(module, name, visibility));
      }
    } else if (Definitions.existingMethod(ctx, module, name).visibility != visibility) {
      Definitions.addMethod(ctx, new VisibilityChange(module, name, visibility));
    }
  }
}
