package balas.ruby.core.module;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the module family. */
public final class ModuleFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
