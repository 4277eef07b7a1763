package balas.ruby.core.string.encoding;

import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** An object other than a string or a symbol that {@code Encoding.compatible?} can judge. */
public interface Encoded {
  @Nullable Encoding encoding();
}
