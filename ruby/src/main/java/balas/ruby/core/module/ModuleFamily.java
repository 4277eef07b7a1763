package balas.ruby.core.module;

import balas.ruby.core.Family;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import java.util.List;

/** Sets up Module, Class, Method and UnboundMethod. */
public final class ModuleFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    for (String name : List.of("Method", "UnboundMethod")) {
      RubyClass type = runtime.defineClass(name, runtime.classes.object, Allocator.NONE);
      undefine(type.metaClass(), "new");
    }
    RubyClass refinement =
        runtime.defineClass("Refinement", runtime.classes.module, Allocator.NONE);
    for (RubyClass type : List.of(refinement, runtime.classes.classClass)) {
      undefine(type, "append_features", "prepend_features", "extend_object");
    }
    undefine(runtime.classes.classClass, "module_function", "refine");
  }

  private static void undefine(RubyModule module, String... names) {
    for (String name : names) {
      module.methods.putInitial(new UndefinedMethod(module, RubySymbol.of(name)));
    }
  }
}
