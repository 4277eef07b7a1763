package balas.ruby.runtime.builtin;

import balas.ruby.runtime.object.RubyModule;

/** The builtins that one Java class holds for one module, or for its singleton class. */
public interface BuiltinTable {
  void install(RubyModule target);
}
