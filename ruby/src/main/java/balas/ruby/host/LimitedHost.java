package balas.ruby.host;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A host with only its standard streams, the clock, the bundled library and what it is allowed. */
public final class LimitedHost implements Host {
  private final SystemHost system;
  private final Grants allowed;
  private final Posix posix;
  private final ReadableFolders readable;
  private final String zone = nameOf(ZoneId.systemDefault());

  /** {@code folders} are real paths, which can be read whatever is allowed. */
  public LimitedHost(
      InputStream stdin,
      OutputStream stdout,
      OutputStream stderr,
      Grants allowed,
      List<Path> folders) {
    this.readable = new ReadableFolders(folders);
    this.system = new SystemHost(stdin, stdout, stderr, allowed);
    this.allowed = allowed;
    this.posix = allowed.files() ? system.posix() : ReadableFiles.over(system.posix(), readable);
  }

  /** The real path of a folder that an embedder names. */
  public static Path realFolder(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException("not a folder: " + folder);
    }
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As TZ would name it, which counts an offset westwards. */
  private static String nameOf(ZoneId zone) {
    if (!zone.getId().matches("(GMT|UTC?)?[-+Z].*")) {
      return zone.getId();
    }
    ZoneOffset east = zone.getRules().getOffset(Instant.EPOCH);
    return east.getTotalSeconds() == 0
        ? "UTC"
        : "<"
            + east.getId().replace(":", "")
            + ">"
            + ZoneOffset.ofTotalSeconds(-east.getTotalSeconds());
  }

  @Override
  public String defaultZone() {
    return zone;
  }

  /** The system's zones tell nothing about it, so they need no grant. */
  @Override
  public byte[] readZone(String path) throws IOException {
    boolean isPublic =
        path.startsWith(ZONE_FOLDER + "/") && !path.contains("..") && OsString.isAscii(path);
    return isPublic ? system.readZone(path) : Host.super.readZone(path);
  }

  @Override
  public InputStream stdin() {
    return system.stdin();
  }

  @Override
  public OutputStream stdout() {
    return system.stdout();
  }

  @Override
  public OutputStream stderr() {
    return system.stderr();
  }

  @Override
  public Map<String, String> environment() {
    return system.environment();
  }

  @Override
  public String workingFolder() {
    return system.workingFolder();
  }

  @Override
  public Posix posix() {
    return posix;
  }

  @Override
  public InputStream openFile(String path) throws IOException {
    return allowed.files() ? system.openFile(path) : new FileInputStream(requireReadable(path));
  }

  @Override
  public boolean hasFiles() {
    return allowed.files();
  }

  @Override
  public boolean mayLoadLibraries() {
    return allowed.descriptors() && system.mayLoadLibraries();
  }

  @Override
  public boolean mayLoadExtensions() {
    return allowed.extensions() && system.mayLoadExtensions();
  }

  @Override
  public boolean exists(String path) {
    return allowed.files() ? system.exists(path) : isFile(path) || isFolder(path);
  }

  @Override
  public boolean isFile(String path) {
    return allowed.lookups()
        ? system.isFile(path)
        : readable.find(path).filter(File::isFile).isPresent();
  }

  @Override
  public boolean isFolder(String path) {
    return allowed.lookups()
        ? system.isFolder(path)
        : readable.find(path).filter(File::isDirectory).isPresent();
  }

  @Override
  public List<String> namesIn(String folder) {
    return allowed.files() || readable.find(folder).isPresent()
        ? system.namesIn(folder)
        : List.of();
  }

  @Override
  public boolean mayHold(String folder, String name) {
    return !allowed.files() || system.mayHold(folder, name);
  }

  @Override
  public String realPath(String path) throws IOException {
    return allowed.files() ? system.realPath(path) : requireReadable(path).getCanonicalPath();
  }

  @Override
  public byte @Nullable [] readCache(String name) {
    return allowed.files() ? system.readCache(name) : null;
  }

  @Override
  public void writeCache(String name, byte[] bytes) {
    if (allowed.files()) {
      system.writeCache(name, bytes);
    }
  }

  private File requireReadable(String path) throws IOException {
    return readable.find(path).orElseThrow(() -> new AccessDeniedException(path));
  }
}
