package balas.ruby.host;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host that grants all that the JVM's process can do. */
public final class SystemHost implements Host {
  private final InputStream stdin;
  private final OutputStream stdout;
  private final OutputStream stderr;
  private final Map<String, String> environment = new LinkedHashMap<>(System.getenv());
  private final String workingFolder = System.getProperty("user.dir");
  private final CacheFolder cache = CacheFolder.ofUser(environment);

  /** A host with the standard streams of the process. */
  public SystemHost() {
    this(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err));
  }

  public SystemHost(InputStream stdin, OutputStream stdout, OutputStream stderr) {
    this.stdin = stdin;
    this.stdout = stdout;
    this.stderr = stderr;
  }

  @Override
  public InputStream stdin() {
    return stdin;
  }

  @Override
  public OutputStream stdout() {
    return stdout;
  }

  @Override
  public OutputStream stderr() {
    return stderr;
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }

  @Override
  public String workingFolder() {
    return workingFolder;
  }

  @Override
  public byte[] readFile(String path) throws IOException {
    try (InputStream in = new FileInputStream(resolve(path))) {
      return in.readAllBytes();
    }
  }

  @Override
  public boolean exists(String path) {
    return resolve(path).exists();
  }

  @Override
  public boolean isFile(String path) {
    return resolve(path).isFile();
  }

  @Override
  public String realPath(String path) throws IOException {
    return resolve(path).toPath().toRealPath().toString();
  }

  @Override
  public long realTimeNanos() {
    Instant now = Instant.now();
    return now.getEpochSecond() * 1_000_000_000L + now.getNano();
  }

  @Override
  public long monotonicNanos() {
    return System.nanoTime();
  }

  @Override
  public byte @Nullable [] readCache(String name) {
    return cache.read(name);
  }

  @Override
  public void writeCache(String name, byte[] bytes) {
    cache.write(name, bytes);
  }

  private File resolve(String path) {
    File file = new File(path);
    return file.isAbsolute() ? file : new File(workingFolder, path);
  }
}
