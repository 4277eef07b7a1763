package balas.ruby.core.kernel;

import balas.ruby.core.module.BoundMethods;
import balas.ruby.core.module.MethodDefinitions;
import balas.ruby.core.module.MethodQueries;
import balas.ruby.core.module.Mixins;
import balas.ruby.core.module.Reflection;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.MissingMethod;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists, finds and adds the methods of one object. */
@CoreModule("Kernel")
public final class ObjectMethods {
  private ObjectMethods() {}

  @Builtin(value = "respond_to?", intrinsic = Intrinsic.RESPONDS_TO)
  public static boolean respondsTo(
      Context ctx, Object self, RubySymbol name, @Nullable Object includePrivate) {
    return Dispatch.respondsByDefault(
        ctx, self, name, includePrivate != null && Values.isTruthy(includePrivate));
  }

  @Builtin(value = "respond_to_missing?", kind = Builtin.Kind.PRIVATE)
  public static boolean respondsToMissing(Object self, Object name, Object includePrivate) {
    return false;
  }

  @Builtin("methods")
  public static Object methods(Context ctx, Object self, @Nullable Object regular) {
    return Reflection.trueByDefault(regular)
        ? list(ctx, self, true, Visibility.PUBLIC, Visibility.PROTECTED)
        : singletonMethods(ctx, self, false);
  }

  @Builtin("public_methods")
  public static Object publicMethods(Context ctx, Object self, @Nullable Object all) {
    return list(ctx, self, all, Visibility.PUBLIC);
  }

  @Builtin("protected_methods")
  public static Object protectedMethods(Context ctx, Object self, @Nullable Object all) {
    return list(ctx, self, all, Visibility.PROTECTED);
  }

  @Builtin("private_methods")
  public static Object privateMethods(Context ctx, Object self, @Nullable Object all) {
    return list(ctx, self, all, Visibility.PRIVATE);
  }

  @Builtin("singleton_methods")
  public static Object singletonMethods(Context ctx, Object self, @Nullable Object all) {
    RubyClass type = ctx.metaClassOf(self);
    List<RubyModule> modules =
        Reflection.trueByDefault(all)
            ? singletonAncestors(type)
            : type.isSingleton() ? List.of(type) : List.of();
    return Reflection.methodNames(ctx, modules, Visibility.PUBLIC, Visibility.PROTECTED);
  }

  @Builtin(value = "method", intrinsic = Intrinsic.METHOD)
  public static Object method(Context ctx, Object self, RubySymbol name) {
    return BoundMethods.create(ctx, self, find(ctx, self, name, true));
  }

  @Builtin(value = "public_method", intrinsic = Intrinsic.METHOD)
  public static Object publicMethod(Context ctx, Object self, RubySymbol name) {
    return BoundMethods.create(ctx, self, find(ctx, self, name, false));
  }

  @Builtin("singleton_method")
  public static Object singletonMethod(Context ctx, Object self, RubySymbol name) {
    RubyClass type = ctx.metaClassOf(self);
    RubyMethod method = type.isSingleton() ? type.findMethod(name) : null;
    if (method == null || !type.ownAncestors().contains(method.owner)) {
      throw ctx.errors.nameError(
          "undefined singleton method '" + name + "' for '" + Values.inspect(ctx, self) + "'",
          self,
          name);
    }
    return BoundMethods.create(ctx, self, method);
  }

  @Builtin("define_singleton_method")
  public static Object defineSingletonMethod(
      Context ctx, Object self, RubySymbol name, @Nullable Object body, @Nullable RubyProc block) {
    return MethodDefinitions.define(
        ctx, RubyClass.singletonOf(ctx, self), name, body, block, Visibility.PUBLIC);
  }

  @Builtin("extend")
  public static Object extend(Context ctx, Object self, Object[] modules) {
    return Mixins.apply(ctx, self, modules, "extend_object", "extended");
  }

  private static RubyMethod find(
      Context ctx, Object self, RubySymbol name, boolean includePrivate) {
    RubyClass type = ctx.metaClassOf(self);
    if (type.findMethod(name) == null
        && Dispatch.respondsByDefault(ctx, self, name, includePrivate)) {
      return new MissingMethod(type, name, MissingReason.UNDEFINED);
    }
    return MethodQueries.find(ctx, type, name, includePrivate);
  }

  private static Object list(Context ctx, Object self, @Nullable Object all, Visibility... wanted) {
    RubyClass type = ctx.metaClassOf(self);
    if (Reflection.trueByDefault(all)) {
      return Reflection.methodNames(ctx, List.of(type.ancestors()), wanted);
    }
    List<RubyModule> modules = singletonAncestors(type);
    modules.add(type.nonSingleton());
    return Reflection.methodNames(ctx, modules, wanted);
  }

  /** The ancestors that come before those of the object's class. */
  private static List<RubyModule> singletonAncestors(RubyClass type) {
    List<RubyModule> all = List.of(type.ancestors());
    return new ArrayList<>(all.subList(0, all.size() - type.nonSingleton().ancestors().length));
  }
}
