package balas.ruby.core.time;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the time family. */
public final class TimeFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
