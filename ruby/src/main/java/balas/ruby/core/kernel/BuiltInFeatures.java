package balas.ruby.core.kernel;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/** The libraries that Balas has in place of C extensions. They are sought after the load path. */
public interface BuiltInFeatures {
  /** The name of the built-in feature that a path without its suffix means, or null. */
  @Nullable String nameOf(String path);

  void load(Context ctx, String name);
}
