package balas.ruby.core.io;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the io family. */
public final class IoFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    runtime.defineLazily(runtime.classes.object, "Errno", Errno::of);
  }
}
