package balas.jit.region;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compiles regions. */
public interface NativeBackend {
  /**
   * Throws {@link Unsupported} if it cannot.
   *
   * @param dump takes the code as text
   */
  RegionCode compile(Region region, @Nullable Consumer<String> dump);
}
