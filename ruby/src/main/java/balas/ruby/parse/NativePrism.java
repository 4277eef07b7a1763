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

  /** After a tree of this size, the memory that has grown for it is given back. */
  private static final int LARGE_TREE = 1 << 20;

  private final String path;
  private @Nullable Wasm idle;

  public NativePrism(String homeFolder) {
    this.path = homeFolder.concat("/").concat(IMAGE);
  }

  /** As {@link PrismInstance#parse}, or null. */
  synchronized byte @Nullable [] parse(byte[] source, byte[] options) {
    Wasm prism = idle != null ? idle : Platform.CURRENT.mapImage(path);
    if (prism == null) {
      return null;
    }
    idle = null;
    try {
      byte[] tree = new PrismInstance(prism).parse(source, options);
      idle = tree.length < LARGE_TREE ? prism : null;
      return tree;
    } catch (Wasm.Trap tooDeepOrLarge) {
      return null;
    } finally {
      if (idle == null) {
        prism.close();
      }
    }
  }
}
