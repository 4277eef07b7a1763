package balas.ruby.core.struct;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the struct family. */
public final class StructFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
