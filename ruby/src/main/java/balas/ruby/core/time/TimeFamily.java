package balas.ruby.core.time;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;

/** Sets up the time family. */
public final class TimeFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    runtime
        .defineClass("Time", runtime.classes.object, (ctx, type) -> new RubyTime(type.bareShape))
        .include(runtime.classes.comparable);
  }
}
