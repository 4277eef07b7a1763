package balas.ruby.core.hash;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the hash family. */
public final class HashFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
