package balas.ruby.core.memory;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyClass;

/** Sets up GC and ObjectSpace. */
public final class MemoryFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    runtime.defineLazily(runtime.classes.object, "GC", "core/gc");
    runtime.defineLazily(runtime.classes.object, "ObjectSpace", ctx -> defineObjectSpace(runtime));
  }

  private static void defineObjectSpace(RubyRuntime runtime) {
    RubyClass object = runtime.classes.object;
    runtime.defineModule("ObjectSpace");
    runtime
        .defineClass("ObjectSpace::WeakMap", object, (ctx, type) -> new RubyWeakMap(type.bareShape))
        .include(runtime.classes.enumerable);
    runtime.defineClass(
        "ObjectSpace::WeakKeyMap", object, (ctx, type) -> new RubyWeakKeyMap(type.bareShape));
  }
}
