package balas.ruby.core.struct;

import balas.ruby.core.Family;
import balas.ruby.literal.Names;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;

/** Sets up Struct and Data. */
public final class StructFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    runtime
        .defineClass("Struct", runtime.classes.object, Allocator.NONE)
        .include(runtime.classes.enumerable);
    RubyClass data =
        RubyClass.singletonOf(runtime.defineClass("Data", runtime.classes.object, Allocator.NONE));
    data.methods.putInitial(new UndefinedMethod(data, Names.NEW));
  }
}
