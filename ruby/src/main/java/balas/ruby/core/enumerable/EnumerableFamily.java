package balas.ruby.core.enumerable;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the enumerable family. */
public final class EnumerableFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
