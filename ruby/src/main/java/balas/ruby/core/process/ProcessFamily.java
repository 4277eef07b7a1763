package balas.ruby.core.process;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the process family. */
public final class ProcessFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
