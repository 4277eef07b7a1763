package balas.ruby.host;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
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
  private final StandardInput input;
  private final Platform.Connection connection;
  private final Posix posix;
  private final WorkingFolder folder;
  private final boolean ownsProcess;

  /** A host that has the process to itself, standard streams included. */
  public SystemHost() {
    this(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        true,
        null);
  }

  public SystemHost(InputStream stdin, OutputStream stdout, OutputStream stderr) {
    this(stdin, stdout, stderr, false, null);
  }

  /** The system behind a {@link LimitedHost}, which knows only what that one may tell. */
  SystemHost(InputStream stdin, OutputStream stdout, OutputStream stderr, Grants grants) {
    this(stdin, stdout, stderr, false, grants);
    if (!grants.environment()) {
      environment.clear();
    }
  }

  private SystemHost(
      InputStream stdin,
      OutputStream stdout,
      OutputStream stderr,
      boolean ownsProcess,
      @Nullable Grants limits) {
    this.ownsProcess = ownsProcess;
    this.stdin = stdin;
    this.stdout = stdout;
    this.stderr = stderr;
    this.input = new StandardInput(stdin);
    Platform platform = Platform.CURRENT;
    Platform.Standard standard = new Platform.Standard(input, stdout, stderr);
    this.connection =
        ownsProcess
            ? platform.connect()
            : platform.connect(standard, limits == null ? Grants.ALL : limits, limits == null);
    this.folder = connection.folder();
    Posix system = connection.posix();
    if (!platform.isNative()) {
      system = system.limitedTo(Grants.NONE, OsError.ENOSYS);
    } else if (limits != null) {
      system = system.limitedTo(limits, OsError.EACCES);
    }
    this.posix =
        connection.lacksDescriptor(0)
            ? system.with(new JavaStreams(standard, connection, system.streams()))
            : system;
  }

  /** Where the JVM's own output now goes. */
  public static OutputStream jvmOutput() {
    return System.out;
  }

  public static OutputStream jvmErrors() {
    return System.err;
  }

  private static Map<String, String> inheritedEnvironment() {
    try {
      Map<String, String> variables = new LinkedHashMap<>();
      for (String entry : Platform.CURRENT.environment()) {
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
  public boolean ownsProcess() {
    return ownsProcess;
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
    int descriptor = (int) check(posix.streams().open(path, Abi.O_RDONLY, 0));
    try {
      return new FileInputStream(Platform.CURRENT.pathOf(descriptor));
    } finally {
      posix.streams().close(descriptor);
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
  public List<String> namesIn(String folder) {
    File file = plainFile(folder);
    if (file != null) {
      String[] names = file.list();
      return names == null ? List.of() : List.of(names);
    }
    List<String> names = new ArrayList<>();
    int descriptor = (int) posix.files().openFolder(folder);
    while (descriptor >= 0) {
      List<Descriptors.FolderEntry> entries = posix.descriptors().entries(descriptor).value();
      if (entries == null || entries.isEmpty()) {
        posix.streams().close(descriptor);
        break;
      }
      entries.stream().filter(entry -> !entry.isDots()).forEach(entry -> names.add(entry.name()));
    }
    return names;
  }

  @Override
  public boolean mayHold(String folder, String name) {
    return !OsString.isAscii(name)
        || listings.mayHold(
            folder, name.toLowerCase(Locale.ROOT), connection.calls() + input.reads.get());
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
    Answer<String> real = posix.files().realPath(path);
    check(real.result());
    return Objects.requireNonNull(real.value());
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
    return FileStatus.typeOf(posix.files().status(path, true));
  }

  private static long check(long result) throws IOException {
    if (result < 0) {
      throw new IOException(Objects.requireNonNullElse(OsError.of(-result), OsError.EIO).message);
    }
    return result;
  }
}
