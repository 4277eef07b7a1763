package balas.ruby.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one runtime may ask of the operating system. Relative paths start at the working folder.
 * Paths and the environment are {@link OsString}s.
 */
public interface Host {
  /** Where the system keeps a file for each time zone. */
  String ZONE_FOLDER = "/usr/share/zoneinfo";

  InputStream stdin();

  /** Unbuffered, as is {@link #stderr}. */
  OutputStream stdout();

  OutputStream stderr();

  /** This runtime's own copy of the environment, which it may change. */
  Map<String, String> environment();

  String workingFolder();

  /** Descriptors, processes and all else that the JDK does not offer. */
  Posix posix();

  InputStream openFile(String path) throws IOException;

  default byte[] readFile(String path) throws IOException {
    try (InputStream in = openFile(path)) {
      return in.readAllBytes();
    }
  }

  /** False if only the bundled library, and the folders that an embedder names, can be read. */
  default boolean hasFiles() {
    return true;
  }

  default boolean ownsProcess() {
    return false;
  }

  /** Whether the system's own libraries, such as OpenSSL, may be called. */
  default boolean mayLoadLibraries() {
    return Platform.CURRENT.isNative();
  }

  /** Whether C extensions, which can do all that the process can, may be loaded. */
  default boolean mayLoadExtensions() {
    return Platform.CURRENT.isNative();
  }

  boolean exists(String path);

  boolean isFile(String path);

  boolean isFolder(String path);

  /** Empty if the folder cannot be read. */
  List<String> namesIn(String folder);

  /** False only if the folder has no entry of that name. Quick for a folder that is often asked. */
  default boolean mayHold(String folder, String name) {
    return true;
  }

  /**
   * The value of TZ that holds while the environment has none, or null to leave it to the system.
   */
  default @Nullable String defaultZone() {
    return null;
  }

  /** The bytes of a time zone's file, or none if there is no such file. */
  default byte[] readZone(String path) throws IOException {
    return isFile(path) ? readFile(path) : new byte[0];
  }

  default long processId() {
    return ProcessHandle.current().pid();
  }

  /** The absolute path with all links resolved. */
  String realPath(String path) throws IOException;

  /** Nanoseconds since the epoch. */
  default long realTimeNanos() {
    Instant now = Instant.now();
    return now.getEpochSecond() * 1_000_000_000L + now.getNano();
  }

  default long monotonicNanos() {
    return System.nanoTime();
  }

  /** What was last cached under this name, if it is still kept. It may be damaged. */
  byte @Nullable [] readCache(String name);

  /** Keeps the bytes for later runs, if it can. */
  void writeCache(String name, byte[] bytes);
}
