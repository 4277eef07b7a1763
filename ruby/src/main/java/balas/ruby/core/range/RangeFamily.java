package balas.ruby.core.range;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the range family. */
public final class RangeFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
