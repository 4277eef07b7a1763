package balas.ruby.core.kernel;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the kernel family. */
public final class KernelFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
