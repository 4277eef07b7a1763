package balas.ruby.core.kernel;

import balas.ruby.bytecode.Code;
import balas.ruby.core.module.MethodDefinitions;
import balas.ruby.core.module.MethodVisibility;
import balas.ruby.core.module.Mixins;
import balas.ruby.core.module.Refining;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The singleton methods of the top-level self, which act on Object. */
@CoreModule(MainObject.PATH)
public final class MainObject {
  static final String PATH = "main";

  private MainObject() {}

  @Builtin({"to_s", "inspect"})
  public static String describe(Object self) {
    return "main";
  }

  @Builtin(value = "public", kind = Builtin.Kind.PRIVATE)
  public static Object makePublic(Context ctx, Object self, Object[] names, Frame caller) {
    return MethodVisibility.makePublic(ctx, target(caller), names, caller);
  }

  @Builtin(value = "private", kind = Builtin.Kind.PRIVATE)
  public static Object makePrivate(Context ctx, Object self, Object[] names, Frame caller) {
    return MethodVisibility.makePrivate(ctx, target(caller), names, caller);
  }

  @Builtin(value = "include", kind = Builtin.Kind.PRIVATE)
  public static Object include(Context ctx, Object self, Object[] modules, Frame caller) {
    return Mixins.include(ctx, target(caller), modules);
  }

  @Builtin(value = "define_method", kind = Builtin.Kind.PRIVATE)
  public static Object defineMethod(
      Context ctx,
      Object self,
      RubySymbol name,
      @Nullable Object body,
      @Nullable RubyProc block,
      Frame caller) {
    return MethodDefinitions.define(ctx, target(caller), name, body, block, Visibility.PUBLIC);
  }

  @Builtin(value = "ruby2_keywords", kind = Builtin.Kind.PRIVATE)
  public static void ruby2Keywords(Context ctx, Object self, Object[] names, Frame caller) {
    MethodDefinitions.ruby2Keywords(ctx, target(caller), names);
  }

  @Builtin(value = "using", kind = Builtin.Kind.PRIVATE)
  public static Object using(Context ctx, Object self, Object module, Frame caller) {
    if (caller.home().body.code.kind != Code.Kind.SCRIPT) {
      throw ctx.errors.runtimeError("main.using is permitted only at toplevel");
    }
    Refining.activate(ctx, module, caller);
    return self;
  }

  /** Object, or the module that {@code load} has wrapped the file in. */
  private static RubyModule target(Frame caller) {
    Body home = caller.home().body;
    return home.code.kind == Code.Kind.SCRIPT ? home.scope.module : home.runtime.classes.object;
  }
}
