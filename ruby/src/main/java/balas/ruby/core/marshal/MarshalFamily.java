package balas.ruby.core.marshal;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the marshal family. */
public final class MarshalFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
