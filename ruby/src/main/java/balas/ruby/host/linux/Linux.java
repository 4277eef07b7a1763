package balas.ruby.host.linux;

import balas.ruby.host.Grants;
import balas.ruby.host.OsString;
import balas.ruby.host.Platform;
import balas.ruby.host.Table;
import balas.ruby.host.Wasm;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Linux with the GNU C library, on x86-64 or AArch64. */
public final class Linux implements Platform {
  static final boolean PRESENT = "Linux".equals(System.getProperty("os.name"));

  private static final int RTLD_NOW = 2;
  private static final int RTLD_GLOBAL = 0x100;

  static final int O_CLOEXEC = 0x80000;
  static final int F_DUPFD = 0;
  static final int F_GETFD = 1;
  static final int F_SETFD = 2;
  static final int F_GETFL = 3;
  static final int F_SETFL = 4;
  static final int F_DUPFD_CLOEXEC = 1030;
  static final int FD_CLOEXEC = 1;
  static final int AT_FDCWD = -100;
  static final int AT_EACCESS = 0x200;
  static final int PATH_MAX = 4096;
  static final int AF_UNIX = 1;

  private static final int SOCKET_PATH_SIZE = 108;

  /** A real-time signal that neither the JVM nor the C library uses. */
  private static final int WAKING_SIGNAL = 61;

  /** Installed when a thread is first woken. */
  private static final class Waking {
    static final long INSTALLED = LinuxSignals.catchQuietly(WAKING_SIGNAL);
  }

  @Override
  public boolean isNative() {
    return PRESENT;
  }

  @Override
  public String numbers(Table table) {
    return Numbers.of(table);
  }

  @Override
  public String errors() {
    return Numbers.ERRORS;
  }

  @Override
  public String localMessage(int error) {
    return Libc.string(Libc.call("strerror", Libc.Result.POINTER, error));
  }

  @Override
  public Connection connect() {
    return new Scope(null, true, true);
  }

  @Override
  public Connection connect(Standard streams, Grants grants, boolean trusted) {
    return new Scope(new StandIns(streams), grants.files(), trusted);
  }

  @Override
  public List<String> environment() throws IOException {
    List<String> entries = new ArrayList<>(words("/proc/self/environ"));
    entries.remove(LinuxSignals.SUSPENDING);
    return entries;
  }

  @Override
  public List<String> arguments() throws IOException {
    return words("/proc/self/cmdline");
  }

  private static List<String> words(String path) throws IOException {
    try (InputStream in = new FileInputStream(path)) {
      byte[] bytes = in.readAllBytes();
      return List.of(OsString.decode(bytes, 0, Math.max(bytes.length - 1, 0)).split("\0", -1));
    }
  }

  @Override
  public String libraryFile(String name, int version) {
    return "lib" + name + ".so." + version;
  }

  @Override
  public ToLongFunction<String> loadLibrary(String path) throws IOException {
    // Seeking a function clears the error, so that comes first.
    Libc.find("strlen");
    MemorySegment lastError = Libc.find("dlerror").orElseThrow();
    long library = Libc.call("dlopen", Libc.Result.LONG, path, RTLD_NOW | RTLD_GLOBAL);
    if (library == 0) {
      throw new IOException(Libc.string(Libc.call(lastError, Libc.Result.LONG)));
    }
    return name -> Libc.call("dlsym", Libc.Result.LONG, library, name);
  }

  @Override
  public @Nullable Wasm mapImage(String path) {
    return PRESENT && "amd64".equals(System.getProperty("os.arch")) ? MappedWasm.load(path) : null;
  }

  @Override
  public String pathOf(int descriptor) {
    return "/proc/self/fd/".concat(Integer.toString(descriptor));
  }

  @Override
  public int familyOf(byte[] address) {
    return address.length < Short.BYTES
        ? 0
        : ByteBuffer.wrap(address).order(ByteOrder.nativeOrder()).getChar();
  }

  /** An abstract name, which starts with a zero, and the lack of one are not padded. */
  @Override
  public byte[] addressOf(byte[] path) {
    int room = path.length == 0 || path[0] == 0 ? path.length : SOCKET_PATH_SIZE;
    return Libc.struct(Short.BYTES + room).putShort((short) AF_UNIX).put(path).array();
  }

  @Override
  public long currentThread() {
    return Libc.call("pthread_self", Libc.Result.LONG);
  }

  @Override
  public void interrupt(long thread) {
    if (Waking.INSTALLED >= 0) {
      Libc.call("pthread_kill", Libc.Result.ERROR_NUMBER, thread, WAKING_SIGNAL);
    }
  }
}
