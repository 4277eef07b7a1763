package balas.ruby.core.io;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the io family. */
public final class IoFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
