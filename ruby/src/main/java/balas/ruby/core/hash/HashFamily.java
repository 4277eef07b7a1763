package balas.ruby.core.hash;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import java.util.List;

/** Sets up Hash and Set. */
public final class HashFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    runtime.defineLazily(runtime.classes.object, "Set", SetPrimitives::define);
  }

  @Override
  public List<String> files() {
    return List.of("core/hash");
  }
}
