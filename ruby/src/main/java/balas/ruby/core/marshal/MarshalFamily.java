package balas.ruby.core.marshal;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyModule;

/** Sets up Marshal. */
public final class MarshalFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyModule marshal = runtime.defineModule("Marshal");
    marshal.constants.set("MAJOR_VERSION", (long) Format.MAJOR_VERSION);
    marshal.constants.set("MINOR_VERSION", (long) Format.MINOR_VERSION);
  }
}
