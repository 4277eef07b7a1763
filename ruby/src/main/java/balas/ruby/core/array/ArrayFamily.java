package balas.ruby.core.array;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the array family. */
public final class ArrayFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
