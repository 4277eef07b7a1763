package balas.ruby.host;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Files that only save time: private to the user, replaced atomically and bounded in total size.
 * Any failure is a miss. Cached bytecode gets run, so a folder open to others is not used.
 */
final class CacheFolder {
  private static final long DEFAULT_LIMIT = 128 << 20;
  private static final long BLOCK_SIZE = 4096;
  private static final int TRIMS_PER_LIMIT = 16;

  private final File folder;
  private final long limit;
  private boolean knownPrivate;

  CacheFolder(File folder, long limit) {
    this.folder = folder;
    this.limit = limit;
  }

  static CacheFolder ofUser(Map<String, String> environment) {
    String base = environment.getOrDefault("XDG_CACHE_HOME", "");
    if (!new File(base).isAbsolute()) {
      base = environment.getOrDefault("HOME", System.getProperty("user.home")) + "/.cache";
    }
    return new CacheFolder(new File(base, "balas"), DEFAULT_LIMIT);
  }

  byte @Nullable [] read(String name) {
    File file = new File(folder, name);
    if (!file.isFile() || !isPrivate()) {
      return null;
    }
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    } catch (IOException e) {
      return null;
    }
  }

  void write(String name, byte[] bytes) {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    File draft = new File(folder, name + "." + Long.toHexString(random.nextLong()));
    try {
      if (prepare() == null) {
        return;
      }
      Path target = new File(folder, name).toPath();
      Files.move(Files.write(draft.toPath(), bytes), target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | UnsupportedOperationException e) {
      draft.delete();
      return;
    }
    // Listing the folder is slow and no process sees all writes, so chance spaces the trims out.
    if (random.nextLong(limit / TRIMS_PER_LIMIT) < bytes.length + BLOCK_SIZE) {
      trim();
    }
  }

  /** The folder, made if need be, or null if it cannot be used. */
  @Nullable Path prepare() {
    try {
      if (!folder.isDirectory()) {
        Files.createDirectories(folder.toPath(), PosixFilePermissions.asFileAttribute(ownerOnly()));
      }
      return isPrivate() ? folder.toPath() : null;
    } catch (IOException | UnsupportedOperationException | InvalidPathException e) {
      return null;
    }
  }

  private boolean isPrivate() {
    if (!knownPrivate) {
      try {
        PosixFileAttributes found =
            Files.readAttributes(folder.toPath(), PosixFileAttributes.class);
        knownPrivate =
            found.permissions().equals(ownerOnly())
                && found.owner().getName().equals(System.getProperty("user.name"));
      } catch (IOException | UnsupportedOperationException e) {
        return false;
      }
    }
    return knownPrivate;
  }

  private static Set<PosixFilePermission> ownerOnly() {
    return PosixFilePermissions.fromString("rwx------");
  }

  /** Deletes the oldest files that do not fit. */
  private void trim() {
    record Entry(File file, long modified) {}
    File[] files = folder.listFiles();
    if (files == null) {
      return;
    }
    List<Entry> entries = new ArrayList<>();
    for (File file : files) {
      entries.add(new Entry(file, file.lastModified()));
    }
    entries.sort(Comparator.comparingLong(Entry::modified).reversed());
    long total = 0;
    for (Entry entry : entries) {
      total += Math.max(entry.file().length(), BLOCK_SIZE);
      if (total > limit) {
        entry.file().delete();
      }
    }
  }
}
