package balas.ruby.core.string;

import balas.ruby.core.Family;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.Names;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.object.RubyClass;
import java.util.List;

/** Sets up String, Symbol and Encoding. */
public final class StringFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
    balas.ruby.core.string.encoding.PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyClass singleton = RubyClass.singletonOf(runtime.classes.symbol);
    singleton.methods.putInitial(new UndefinedMethod(singleton, Names.NEW));
    Encodings.defineLazily(runtime);
  }

  @Override
  public List<String> files() {
    return List.of("core/string");
  }
}
