package balas.ruby.core;

import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import java.util.List;

/** A group of core classes, set up in three steps as a runtime boots. */
public interface Family {
  /** Registers the generated {@code PackageBuiltins} of the family's packages. */
  void register(BuiltinRegistry registry);

  /** Defines classes, constants and globals. No Ruby code can run yet. */
  default void define(RubyRuntime runtime) {}

  /** The Ruby files, such as "core/array", that every runtime loads. Others load lazily. */
  default List<String> files() {
    return List.of();
  }
}
