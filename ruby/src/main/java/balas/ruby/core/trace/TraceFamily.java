package balas.ruby.core.trace;

import balas.ruby.core.Family;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.Allocator;

/** Sets up TracePoint. */
public final class TraceFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    runtime.defineClass("TracePoint", runtime.classes.object, Allocator.NONE);
  }
}
