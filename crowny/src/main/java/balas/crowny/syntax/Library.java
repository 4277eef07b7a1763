package balas.crowny.syntax;

import org.jspecify.annotations.Nullable;

/** Where imports come from. */
public interface Library {
  /** The text of a file, or null if there is none to read. */
  @Nullable String read(String path);
}
