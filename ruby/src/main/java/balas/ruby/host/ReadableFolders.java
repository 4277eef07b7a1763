package balas.ruby.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a runtime without files may read: the bundled library, and the folders that its embedder has
 * named.
 *
 * @param named by their real paths
 */
record ReadableFolders(List<Path> named) {
  /** Refuses by the spelling alone, so that a refusal tells nothing about what exists outside. */
  Optional<File> find(String path) {
    try {
      Path plain = Path.of(path).toAbsolutePath().normalize();
      return plain.startsWith(Home.folder()) || (holds(plain) && !leadsOut(plain))
          ? Optional.of(plain.toFile())
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private boolean holds(Path path) {
    return named.stream().anyMatch(path::startsWith);
  }

  /** Whether a link takes the path, or as much of it as exists, out of the folders. */
  private boolean leadsOut(Path path) {
    Path existing = path;
    while (existing != null && !Files.exists(existing)) {
      existing = existing.getParent();
    }
    try {
      return existing == null || !holds(existing.toRealPath());
    } catch (IOException e) {
      return true;
    }
  }
}
