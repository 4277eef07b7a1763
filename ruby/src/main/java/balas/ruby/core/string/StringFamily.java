package balas.ruby.core.string;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the string family. */
public final class StringFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
