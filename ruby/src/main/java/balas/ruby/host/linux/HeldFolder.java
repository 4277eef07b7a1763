package balas.ruby.host.linux;

import balas.ruby.host.OsString;
import balas.ruby.host.WorkingFolder;
import java.io.File;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A working folder that is held, not named. A runtime that has the process to itself uses that of
 * the process. Any other starts there, and holds a descriptor once it has moved.
 */
final class HeldFolder implements WorkingFolder {
  private static final int O_PATH = 0x200000;
  private static final String OF_PROCESS = "/proc/self/cwd";

  /** Closes the descriptor of a runtime that is gone. */
  private static final class Sweeper {
    static final Cleaner CLEANER = Cleaner.create();
  }

  private final boolean ownsProcess;

  /** An absolute path that leads to it, whatever it is called by now. */
  private volatile String handle;

  private Cleaner.@Nullable Cleanable held;

  HeldFolder(boolean ownsProcess, boolean inherited) {
    this.ownsProcess = ownsProcess;
    this.handle = !inherited ? "/" : Linux.PRESENT ? OF_PROCESS : System.getProperty("user.dir");
  }

  @Override
  public String resolve(String path) {
    return ownsProcess ? path : absolute(path);
  }

  @Override
  public String absolute(String path) {
    return path.isEmpty() || path.charAt(0) == '/' ? path : handle.concat("/").concat(path);
  }

  @Override
  public String name() {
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
    return Objects.requireNonNullElse(
        LinuxFiles.targetOf(handle).value(), System.getProperty("user.dir"));
  }

  synchronized long change(Scope scope, String path) {
    if (ownsProcess) {
      return scope.call("chdir", path);
    }
    // Ending in a dot, the path needs the right to search the folder, as chdir does.
    String inside = path.isEmpty() ? path : absolute(path) + "/.";
    long descriptor = scope.call("open", inside, O_PATH | Linux.O_CLOEXEC, 0);
    if (descriptor < 0) {
      return descriptor;
    }
    handle = "/proc/self/fd/" + descriptor;
    if (held != null) {
      held.clean();
    }
    held = Sweeper.CLEANER.register(this, () -> Libc.call("close", descriptor));
    return 0;
  }
}
