package balas.ruby.host;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The host that grants all that the JVM's process can do. The JDK spells names in the locale's
 * encoding, which may lose bytes, so it gets only those in ASCII and the C library gets the rest.
 */
public final class SystemHost implements Host {
  private final InputStream stdin;
  private final OutputStream stdout;
  private final OutputStream stderr;
  private final Map<String, String> environment = inheritedEnvironment();
  private final CacheFolder cache = CacheFolder.ofUser(environment);
  private final FolderListings listings = new FolderListings();
  private final SystemPosix posix;
  private final WorkingFolder folder;

  /** A host that has the process to itself, standard streams included. */
  public SystemHost() {
    this(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        true,
        true);
  }

  public SystemHost(InputStream stdin, OutputStream stdout, OutputStream stderr) {
    this(stdin, stdout, stderr, false, true);
  }

  /** The system behind a {@link LimitedHost}, which knows only what that one may tell. */
  SystemHost(
      InputStream stdin, OutputStream stdout, OutputStream stderr, LimitedHost.Allowed allowed) {
    this(stdin, stdout, stderr, false, allowed.files());
    if (!allowed.environment()) {
      environment.clear();
    }
  }

  private SystemHost(
      InputStream stdin,
      OutputStream stdout,
      OutputStream stderr,
      boolean ownsProcess,
      boolean inheritsFolder) {
    this.stdin = stdin;
    this.stdout = stdout;
    this.stderr = stderr;
    this.folder = new WorkingFolder(ownsProcess, inheritsFolder);
    this.posix = new SystemPosix(this, folder, ownsProcess);
  }

  /** Where the JVM's own output now goes. */
  public static OutputStream jvmOutput() {
    return System.out;
  }

  public static OutputStream jvmErrors() {
    return System.err;
  }

  private static Map<String, String> inheritedEnvironment() {
    try (InputStream in = new FileInputStream("/proc/self/environ")) {
      byte[] bytes = in.readAllBytes();
      Map<String, String> variables = new LinkedHashMap<>();
      for (String entry : OsString.decode(bytes, 0, bytes.length).split("\0", -1)) {
        int equals = entry.indexOf('=');
        if (equals > 0) {
          variables.putIfAbsent(entry.substring(0, equals), entry.substring(equals + 1));
        }
      }
      return variables;
    } catch (IOException e) {
      return new LinkedHashMap<>(System.getenv());
    }
  }

  @Override
  public @Nullable SignalSource signals() {
    return posix.ownsProcess() ? new ProcessSignals() : null;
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
    return folder.name();
  }

  @Override
  public Posix posix() {
    return posix;
  }

  @Override
  public InputStream openFile(String path) throws IOException {
    File file = plainFile(path);
    if (file != null) {
      return new FileInputStream(file);
    }
    long descriptor = check(posix.call(SystemCall.OPEN, path, Linux.O_CLOEXEC, 0));
    try {
      return new FileInputStream("/proc/self/fd/" + descriptor);
    } finally {
      posix.call(SystemCall.CLOSE, descriptor);
    }
  }

  @Override
  public byte[] readFile(String path) throws IOException {
    try (InputStream in = openFile(path)) {
      return in.readAllBytes();
    }
  }

  @Override
  public boolean exists(String path) {
    File file = plainFile(path);
    return file != null ? file.exists() : typeOf(path) != 0;
  }

  @Override
  public boolean isFile(String path) {
    File file = plainFile(path);
    return file != null ? file.isFile() : typeOf(path) == FileStatus.REGULAR;
  }

  @Override
  public boolean isFolder(String path) {
    File file = plainFile(path);
    return file != null ? file.isDirectory() : typeOf(path) == FileStatus.FOLDER;
  }

  @Override
  public boolean mayHold(String folder, String name) {
    return !OsString.isAscii(name)
        || listings.mayHold(folder, name.toLowerCase(Locale.ROOT), posix.calls());
  }

  @Override
  public String realPath(String path) throws IOException {
    // The JDK would start a relative path at the folder that the process began in.
    File file = plainFile(folder.absolute(path));
    if (file != null && file.exists()) {
      String real = file.getCanonicalPath();
      if (OsString.isAscii(real) && real.indexOf('?') < 0) {
        return real;
      }
    }
    ByteBuffer real = Linux.struct(Linux.PATH_MAX);
    check(posix.call(SystemCall.REALPATH, path, real));
    int length = 0;
    while (real.get(length) != 0) {
      length++;
    }
    return OsString.decode(real.array(), 0, length);
  }

  @Override
  public long processId() {
    return ProcessHandle.current().pid();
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

  /** Null if the JDK would not take the path to mean what the system does. */
  private @Nullable File plainFile(String path) {
    String full = folder.resolve(path);
    if (full.isEmpty() || !OsString.isAscii(full)) {
      return null;
    }
    return new File(full.endsWith("/") ? full.concat(".") : full);
  }

  private int typeOf(String path) {
    FileStatus status = new FileStatus();
    return status.load(posix, path, true) < 0 ? 0 : status.type();
  }

  private static long check(long result) throws IOException {
    if (result < 0) {
      throw new IOException(Objects.requireNonNullElse(OsError.of(-result), OsError.EIO).message);
    }
    return result;
  }
}
