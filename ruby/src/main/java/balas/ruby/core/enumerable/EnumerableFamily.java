package balas.ruby.core.enumerable;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyClass;

/** Sets up Enumerable and Enumerator. */
public final class EnumerableFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyClass enumerator =
        runtime.defineClass(
            "Enumerator",
            runtime.classes.object,
            (ctx, type) -> new RubyEnumerator(type.bareShape));
    enumerator.include(runtime.classes.enumerable);
  }
}
