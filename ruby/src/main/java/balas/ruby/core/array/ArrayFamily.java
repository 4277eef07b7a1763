package balas.ruby.core.array;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import java.util.List;

/** Sets up Array. */
public final class ArrayFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public List<String> files() {
    return List.of("core/array");
  }
}
