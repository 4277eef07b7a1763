package balas.ruby.host;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A host with only its standard streams, the clock, the bundled library and what it is allowed. */
public final class LimitedHost implements Host {
  private final SystemHost system;
  private final Grants allowed;
  private final Posix posix;

  public LimitedHost(InputStream stdin, OutputStream stdout, OutputStream stderr, Grants allowed) {
    this.system = new SystemHost(stdin, stdout, stderr, allowed);
    this.allowed = allowed;
    this.posix =
        allowed.files()
            ? system.posix()
            : system.posix().with(new BundledFiles(system.posix().streams()));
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
    return allowed.files() ? system.openFile(path) : new FileInputStream(requireBundled(path));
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
  public boolean exists(String path) {
    return allowed.files() ? system.exists(path) : isFile(path) || isFolder(path);
  }

  @Override
  public boolean isFile(String path) {
    return allowed.lookups()
        ? system.isFile(path)
        : BundledFiles.find(path).filter(File::isFile).isPresent();
  }

  @Override
  public boolean isFolder(String path) {
    return allowed.lookups()
        ? system.isFolder(path)
        : BundledFiles.find(path).filter(File::isDirectory).isPresent();
  }

  @Override
  public boolean mayHold(String folder, String name) {
    return !allowed.files() || system.mayHold(folder, name);
  }

  @Override
  public String realPath(String path) throws IOException {
    return allowed.files() ? system.realPath(path) : requireBundled(path).getPath();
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

  private static File requireBundled(String path) throws IOException {
    return BundledFiles.find(path).orElseThrow(() -> new AccessDeniedException(path));
  }
}
