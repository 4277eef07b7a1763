package balas.ruby.core.range;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import java.util.List;

/** Sets up Range. */
public final class RangeFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public List<String> files() {
    return List.of("core/range");
  }
}
