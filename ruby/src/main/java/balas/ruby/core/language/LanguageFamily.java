package balas.ruby.core.language;

import balas.ruby.core.Family;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the language family. */
public final class LanguageFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }
}
