package balas.ruby.core.hash;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import java.util.List;

/** Sets up Hash and Set. */
public final class HashFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public List<String> files() {
    return List.of("core/hash");
  }
}
