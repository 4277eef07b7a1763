package balas.ruby.host;

import java.io.File;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The folder that relative paths start at. It is held, not named, so it stays the same folder when
 * it is renamed or deleted. A runtime that has the process to itself uses that of the process. Any
 * other starts there, and holds a descriptor once it has moved.
 */
final class WorkingFolder {
  private static final String OF_PROCESS = "/proc/self/cwd";

  /** Closes the descriptor of a runtime that is gone. */
  private static final class Sweeper {
    static final Cleaner CLEANER = Cleaner.create();
  }

  private final boolean ownsProcess;

  /** An absolute path that leads to it, whatever it is called by now. */
  private volatile String handle;

  private Cleaner.@Nullable Cleanable held;

  WorkingFolder(boolean ownsProcess, boolean inherited) {
    this.ownsProcess = ownsProcess;
    this.handle =
        !inherited ? "/" : SystemPosix.SUPPORTED ? OF_PROCESS : System.getProperty("user.dir");
  }

  /** The path for a call of the system. The empty one names nothing, and stays as it is. */
  String resolve(String path) {
    return ownsProcess ? path : absolute(path);
  }

  String absolute(String path) {
    return path.isEmpty() || path.charAt(0) == '/' ? path : handle.concat("/").concat(path);
  }

  /** Its present path, which for one that has been deleted leads nowhere. */
  String name() {
    if (!handle.startsWith("/proc/self/")) {
      return handle;
    }
    try {
      // The JDK's answer spares starting the C library, but it may lose bytes beyond ASCII.
      String name = new File(handle).getCanonicalPath();
      if (OsString.isAscii(name) && name.indexOf('?') < 0 && !name.startsWith("/proc/")) {
        return name;
      }
    } catch (IOException e) {
      // The link itself still tells.
    }
    ByteBuffer name = Linux.struct(Linux.PATH_MAX);
    long length = Libc.call(SystemCall.READLINK, handle, name, name.capacity());
    return length > 0
        ? OsString.decode(name.array(), 0, (int) length)
        : System.getProperty("user.dir");
  }

  synchronized long change(String path) {
    if (ownsProcess) {
      return Libc.call("chdir", SystemCall.Result.INT, path);
    }
    // Ending in a dot, the path needs the right to search the folder, as chdir does.
    String inside = path.isEmpty() ? path : absolute(path) + "/.";
    long descriptor = Libc.call(SystemCall.OPEN, inside, Linux.O_PATH | Linux.O_CLOEXEC, 0);
    if (descriptor < 0) {
      return descriptor;
    }
    handle = "/proc/self/fd/" + descriptor;
    if (held != null) {
      held.clean();
    }
    held = Sweeper.CLEANER.register(this, () -> Libc.call(SystemCall.CLOSE, descriptor));
    return 0;
  }
}
