package balas.ruby.core.regexp;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the regexp family. */
public final class RegexpFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
