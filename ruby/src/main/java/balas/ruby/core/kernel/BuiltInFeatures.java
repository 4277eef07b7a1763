package balas.ruby.core.kernel;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/** The libraries that Balas has in place of C extensions. They are sought after the load path. */
public interface BuiltInFeatures {
  /** The name of the built-in feature that a path without its suffix means, or null. */
  @Nullable String nameOf(String path);

  void load(Context ctx, String name);

  /** The text to run for a file: its own, unless an adapter knows the path. */
  byte[] adapt(String path, byte[] text);

  /** Requires a newer installed release of what was found at the path. Null if there is none. */
  @Nullable Boolean requireNewer(Context ctx, String feature, String path);

  /** The last resort of {@code require}, with its result. Null if no gem has the feature. */
  @Nullable Boolean requireFromGem(Context ctx, String feature);
}
