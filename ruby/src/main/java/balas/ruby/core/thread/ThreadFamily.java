package balas.ruby.core.thread;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the thread family. */
public final class ThreadFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
