package balas.ruby.parse;

import balas.ruby.host.Platform;
import balas.ruby.host.Wasm;
import org.jspecify.annotations.Nullable;

/**
 * Prism as machine code, which is quick from its first call: HotSpot never compiles the largest
 * functions of {@link JvmPrism}. It gives the same bytes, or gives up and leaves the text to that.
 */
public final class NativePrism {
  /** Where in the home folder the build leaves the image. */
  public static final String IMAGE = "lib/prism-x86_64.image";

  private final String path;
  private @Nullable Wasm idle;

  public NativePrism(String homeFolder) {
    this.path = homeFolder.concat("/").concat(IMAGE);
  }

  /** Null if it gives up. Memory that has grown for a large result is given back. */
  synchronized <T> @Nullable T run(PrismInstance.Job<T> job) {
    Wasm prism = idle != null ? idle : Platform.CURRENT.mapImage(path);
    if (prism == null) {
      return null;
    }
    idle = null;
    try {
      PrismInstance instance = new PrismInstance(prism);
      T result = job.runOn(instance);
      idle = instance.hasGrown() ? null : prism;
      return result;
    } catch (Wasm.Trap tooDeepOrLarge) {
      return null;
    } finally {
      if (idle == null) {
        prism.close();
      }
    }
  }
}
