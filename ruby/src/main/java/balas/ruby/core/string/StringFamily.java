package balas.ruby.core.string;

import balas.ruby.core.Family;
import balas.ruby.core.encoding.Encodings;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up String, Symbol and Encoding. */
public final class StringFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    balas.ruby.core.encoding.PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    Encodings.defineLazily(runtime);
  }
}
