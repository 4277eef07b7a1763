package balas.ruby.core.format;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the format family. */
public final class FormatFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }
}
