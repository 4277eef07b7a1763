package balas.ruby.core.exception;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the exception family. */
public final class ExceptionFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {}
}
