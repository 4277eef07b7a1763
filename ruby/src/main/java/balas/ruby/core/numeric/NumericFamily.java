package balas.ruby.core.numeric;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the numeric family. */
public final class NumericFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
