package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.NativeMethod;
import balas.ruby.core.module.Identifiers;
import balas.ruby.core.thread.Threads;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.UnsupportedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Classes and modules, with their constants and methods. */
@Forwards(
    """
    VALUE rb_mod_include_p(VALUE, VALUE) = include?
    VALUE rb_mod_remove_cvar(VALUE, VALUE) = remove_class_variable
    VALUE rb_autoload_p(VALUE, ID) = autoload?
    VALUE rb_class_path_cached(VALUE) = name
    VALUE rb_mod_ancestors(VALUE) = ancestors
    VALUE rb_mod_name(VALUE) = name
    VALUE rb_mod_included_modules(VALUE) = included_modules
    VALUE rb_class_subclasses(VALUE) = subclasses
    VALUE rb_class_attached_object(VALUE) = attached_object
    VALUE rb_const_remove(VALUE, ID) = remove_const
    VALUE rb_mod_remove_const(VALUE, VALUE) = remove_const
    void rb_deprecate_constant(VALUE, const char *) = deprecate_constant
    void rb_remove_method(VALUE, const char *) = remove_method
    void rb_remove_method_id(VALUE, ID) = remove_method
    VALUE rb_module_new(void) = Module.new
    """)
final class ModuleApi {
  private ModuleApi() {}

  @Api("VALUE balas_core_module(const char *)")
  static long coreModule(Caller c, String path) {
    return c.pin(
        c.value(
            path.equals("fatal") ? Threads.of(c.ctx.runtime).fatalClass() : c.coreModule(path)));
  }

  @Api("VALUE rb_define_class(const char *, VALUE)")
  static long defineTopClass(Caller c, RubySymbol name, Object superclass) {
    return defineClass(c, c.ctx.classes.object, name, superclass);
  }

  @Api({
    "VALUE rb_define_class_under(VALUE, const char *, VALUE)",
    "VALUE rb_define_class_id_under(VALUE, ID, VALUE)"
  })
  static long defineClass(Caller c, RubyModule outer, RubySymbol name, Object superclass) {
    Context ctx = c.ctx;
    String path = pathOf(ctx, outer, name);
    Object existing = existing(ctx, outer, name);
    if (existing == null && superclass.equals(false)) {
      throw ctx.errors.argumentError("no super class for '" + path + "'");
    } else if (existing == null) {
      existing = Definitions.subclass(ctx, superclass);
      Definitions.setConstant(ctx, outer, name, existing, null);
      ctx.send(superclass, "inherited", existing);
    } else if (!(existing instanceof RubyClass type)) {
      throw ctx.errors.typeError(path + " is not a class (" + ctx.classOf(existing) + ")");
    } else if (type.superclass() != superclass) {
      throw ctx.errors.typeError("superclass mismatch for class " + path);
    }
    return c.pin(c.value(existing));
  }

  @Api("VALUE rb_define_module(const char *)")
  static long defineTopModule(Caller c, RubySymbol name) {
    return defineModule(c, c.ctx.classes.object, name);
  }

  @Api({
    "VALUE rb_define_module_under(VALUE, const char *)",
    "VALUE rb_define_module_id_under(VALUE, ID)"
  })
  static long defineModule(Caller c, RubyModule outer, RubySymbol name) {
    Context ctx = c.ctx;
    Object existing = existing(ctx, outer, name);
    if (existing == null) {
      existing = new RubyModule(ctx.classes.module.bareShape, ctx.runtime);
      Definitions.setConstant(ctx, outer, name, existing, null);
    } else if (!(existing instanceof RubyModule) || existing instanceof RubyClass) {
      throw ctx.errors.typeError(
          pathOf(ctx, outer, name) + " is not a module (" + ctx.classOf(existing) + ")");
    }
    return c.pin(c.value(existing));
  }

  private static @Nullable Object existing(Context ctx, RubyModule outer, RubySymbol name) {
    ConstantLookup.Found found =
        outer == ctx.classes.object
            ? ConstantLookup.findInherited(ctx, outer, name, true)
            : ConstantLookup.findOwn(ctx, outer, name);
    return found == null ? null : found.value();
  }

  private static String pathOf(Context ctx, RubyModule outer, RubySymbol name) {
    return outer == ctx.classes.object ? name.name : outer.displayName() + "::" + name;
  }

  @Api("VALUE rb_class_new(VALUE)")
  static RubyClass subclass(Context ctx, Object superclass) {
    return Definitions.subclass(ctx, superclass);
  }

  @Api("VALUE rb_class_inherited_p(VALUE, VALUE)")
  static Object inherits(Caller c, RubyModule module, Object ancestor) {
    return c.callCore(module, "<=", ancestor);
  }

  @Api("VALUE rb_singleton_class(VALUE)")
  static RubyClass singletonClass(Context ctx, Object object) {
    return RubyClass.singletonOf(ctx, object);
  }

  @Api(value = "VALUE rb_class_real(VALUE)", effect = Api.Effect.QUIET)
  static Object real(Object type) {
    return type instanceof RubyClass known ? known.nonSingleton() : type;
  }

  @Api(value = "VALUE rb_class_superclass(VALUE)", effect = Api.Effect.QUIET)
  static @Nullable Object superclass(RubyClass type) {
    return type.superclass();
  }

  @Api(value = "VALUE rb_class_get_superclass(VALUE)", effect = Api.Effect.QUIET)
  static Object superclassOrFalse(RubyModule module) {
    RubyClass superclass = module.superclass();
    return superclass == null ? false : superclass;
  }

  @Api(value = "const char *rb_class2name(VALUE)", effect = Api.Effect.QUIET)
  static String name(RubyModule module) {
    return ((RubyModule) real(module)).displayName();
  }

  @Api({"VALUE rb_class_name(VALUE)", "VALUE rb_class_path(VALUE)"})
  static RubyString nameString(Context ctx, RubyModule module) {
    return RubyString.of(ctx, name(module));
  }

  @Api("VALUE rb_path_to_class(VALUE)")
  static Object atPathString(Context ctx, RubyString path) {
    return atPath(ctx, path.toString());
  }

  @Api("VALUE rb_path2class(const char *)")
  static Object atPath(Context ctx, String path) {
    if (path.isEmpty() || path.startsWith("#")) {
      throw ctx.errors.argumentError("can't retrieve anonymous class " + path);
    }
    RubyModule module = ctx.classes.object;
    int end = 0;
    for (String name : path.split("::", -1)) {
      end += name.length() + 2;
      Object value = existing(ctx, module, RubySymbol.of(name));
      if (value == null) {
        throw ctx.errors.argumentError(
            "undefined class/module " + path.substring(0, Math.min(end, path.length())));
      } else if (!(value instanceof RubyModule inner)) {
        throw ctx.errors.typeError(path + " does not refer to class/module");
      } else {
        module = inner;
      }
    }
    return module;
  }

  @Api("void rb_include_module(VALUE, VALUE)")
  static void include(Caller c, RubyModule host, RubyModule mixin) {
    c.callCore(mixin, "append_features", host);
  }

  @Api("void rb_prepend_module(VALUE, VALUE)")
  static void prepend(Caller c, RubyModule host, RubyModule mixin) {
    c.callCore(mixin, "prepend_features", host);
  }

  @Api("void rb_extend_object(VALUE, VALUE)")
  static void extend(Caller c, Object object, RubyModule mixin) {
    c.callCore(mixin, "extend_object", object);
  }

  // Constants.

  @Api("VALUE rb_const_get(VALUE, ID)")
  static Object constant(Context ctx, RubyModule module, RubySymbol name) {
    return valueOf(ctx, ConstantLookup.findInherited(ctx, module, name, true), module, name);
  }

  @Api("VALUE rb_const_get_from(VALUE, ID)")
  static Object inheritedConstant(Context ctx, RubyModule module, RubySymbol name) {
    return valueOf(ctx, ConstantLookup.findInherited(ctx, module, name, false), module, name);
  }

  @Api("VALUE rb_const_get_at(VALUE, ID)")
  static Object ownConstant(Context ctx, RubyModule module, RubySymbol name) {
    return valueOf(ctx, ConstantLookup.findOwn(ctx, module, name), module, name);
  }

  private static Object valueOf(
      Context ctx, ConstantLookup.@Nullable Found found, RubyModule module, RubySymbol name) {
    return ConstantLookup.valueOrMissing(ctx, found, module, name);
  }

  @Api("int rb_const_defined(VALUE, ID)")
  static boolean hasConstant(Context ctx, RubyModule module, RubySymbol name) {
    return ConstantLookup.peekInherited(ctx, module, name, true) != null;
  }

  @Api("int rb_const_defined_from(VALUE, ID)")
  static boolean inheritsConstant(Context ctx, RubyModule module, RubySymbol name) {
    return ConstantLookup.peekInherited(ctx, module, name, false) != null;
  }

  @Api("int rb_const_defined_at(VALUE, ID)")
  static boolean ownsConstant(Context ctx, RubyModule module, RubySymbol name) {
    return ConstantLookup.peekOwn(ctx, module, name) != null;
  }

  @Api("void rb_const_set(VALUE, ID, VALUE)")
  static void setConstant(Context ctx, RubyModule module, RubySymbol name, Object value) {
    Definitions.setConstant(ctx, module, name, value, null);
  }

  @Api("void rb_define_const(VALUE, const char *, VALUE)")
  static void defineConstant(Caller c, RubyModule module, RubySymbol name, long value) {
    if (!Identifiers.isConstant(name)) {
      Warnings.warn(c.ctx, "rb_define_const: invalid name '" + name + "' for constant");
    }
    setConstant(c.ctx, module, name, c.object(c.pin(value)));
  }

  @Api("void rb_define_global_const(const char *, VALUE)")
  static void defineTopConstant(Caller c, RubySymbol name, long value) {
    defineConstant(c, c.ctx.classes.object, name, value);
  }

  // Methods.

  @Api({
    "void rb_define_method(VALUE, const char *, balas_function, int)",
    "void rb_define_method_id(VALUE, ID, balas_function, int)"
  })
  static void definePublic(Caller c, RubyModule owner, RubySymbol name, long function, int arity) {
    define(c, owner, name, function, arity, Visibility.PUBLIC);
  }

  @Api("void rb_define_protected_method(VALUE, const char *, balas_function, int)")
  static void defineProtected(
      Caller c, RubyModule owner, RubySymbol name, long function, int arity) {
    define(c, owner, name, function, arity, Visibility.PROTECTED);
  }

  @Api("void rb_define_private_method(VALUE, const char *, balas_function, int)")
  static void definePrivate(Caller c, RubyModule owner, RubySymbol name, long function, int arity) {
    define(c, owner, name, function, arity, Visibility.PRIVATE);
  }

  @Api("void rb_define_module_function(VALUE, const char *, balas_function, int)")
  static void defineFunction(
      Caller c, RubyModule owner, RubySymbol name, long function, int arity) {
    definePrivate(c, owner, name, function, arity);
    definePublic(c, RubyClass.singletonOf(owner), name, function, arity);
  }

  private static void define(
      Caller c,
      RubyModule owner,
      RubySymbol name,
      long function,
      int arity,
      Visibility visibility) {
    if (arity < NativeMethod.GATHERED || arity > NativeMethod.MOST_PARAMETERS) {
      throw c.ctx.errors.argumentError("arity out of range: " + arity + " for -2..15");
    } else if (function == 0) {
      UnsupportedMethod.define(owner, name.name, visibility);
    } else {
      Definitions.defineMethod(
          c.ctx, owner, name, new NativeMethod(c, owner, name, function, arity), visibility);
    }
  }

  @Api({
    "void rb_define_attr(VALUE, const char *, int, int)",
    "void rb_attr(VALUE, ID, int, int, int)"
  })
  static void defineAttribute(
      Context ctx,
      RubyModule owner,
      RubySymbol name,
      boolean reads,
      boolean writes,
      boolean unusedScoped) {
    RubySymbol field = RubySymbol.of("@" + name);
    if (reads) {
      Definitions.addMethod(ctx, new AttributeMethod(owner, name, field, false, null));
    }
    if (writes) {
      Definitions.addMethod(
          ctx, new AttributeMethod(owner, SymbolApi.writerOf(name), field, true, null));
    }
  }

  @Api({"void rb_alias(VALUE, ID, ID)", "void rb_define_alias(VALUE, const char *, const char *)"})
  static void alias(Context ctx, RubyModule owner, RubySymbol newName, RubySymbol oldName) {
    Definitions.aliasMethod(ctx, owner, newName, oldName);
  }

  @Api("void rb_undef(VALUE, ID)")
  static void undefine(Context ctx, RubyModule owner, RubySymbol name) {
    Definitions.undefineMethod(ctx, owner, name);
  }

  @Api("void rb_undef_method(VALUE, const char *)")
  static void undefineQuietly(Context ctx, RubyModule owner, RubySymbol name) {
    Definitions.checkModifiable(ctx, owner);
    owner.methods.put(new UndefinedMethod(owner, name));
  }

  @Api(value = "int rb_method_boundp(VALUE, ID, int)", effect = Api.Effect.QUIET)
  static boolean hasMethod(RubyModule module, RubySymbol name, int flags) {
    RubyMethod method = module.findMethod(name);
    return method != null && ((flags & 1) == 0 || method.visibility != Visibility.PRIVATE);
  }

  @Api(value = "int rb_method_basic_definition_p(VALUE, ID)", effect = Api.Effect.QUIET)
  static boolean hasCoreMethod(RubyModule module, RubySymbol name) {
    return Caller.isCore(module.findMethod(name));
  }

  @Api(value = "int rb_mod_method_arity(VALUE, ID)", effect = Api.Effect.QUIET)
  static int arity(RubyModule module, RubySymbol name) {
    RubyMethod method = module.findMethod(name);
    return method == null ? 0 : method.arity();
  }

  @Api("VALUE rb_class_instance_methods(int, const VALUE *, VALUE)")
  static Object methods(Caller c, Object[] arguments, RubyModule module) {
    return c.callCore(module, "instance_methods", arguments);
  }

  @Api("VALUE rb_class_public_instance_methods(int, const VALUE *, VALUE)")
  static Object publicMethods(Caller c, Object[] arguments, RubyModule module) {
    return c.callCore(module, "public_instance_methods", arguments);
  }

  @Api("VALUE rb_class_protected_instance_methods(int, const VALUE *, VALUE)")
  static Object protectedMethods(Caller c, Object[] arguments, RubyModule module) {
    return c.callCore(module, "protected_instance_methods", arguments);
  }

  @Api("VALUE rb_class_private_instance_methods(int, const VALUE *, VALUE)")
  static Object privateMethods(Caller c, Object[] arguments, RubyModule module) {
    return c.callCore(module, "private_instance_methods", arguments);
  }
}
