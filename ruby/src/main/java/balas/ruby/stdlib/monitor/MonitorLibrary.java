package balas.ruby.stdlib.monitor;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.stdlib.Library;

/** Defines Monitor. Its mixin and its condition variable are in Ruby. */
public final class MonitorLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineClass(ctx, "Monitor", ctx.classes.object, new RubyMonitor.Maker(ctx));
  }
}
