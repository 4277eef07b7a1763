package balas.ruby.host.linux;

import balas.ruby.host.Command;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.host.OwnProcess;
import balas.ruby.host.SignalSource;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The JVM's own process. */
final class LinuxProcess implements OwnProcess, Runnable {
  /** The launcher gives there a descriptor of a working folder that the JVM could not start in. */
  private static final String LOST_FOLDER = "balas.folder";

  /** Where, after the command's name, /proc/self/stat gives the address of the arguments. */
  private static final int ARGUMENTS_FIELD = 46;

  private final Scope scope;
  private final LinuxSignals signals = new LinuxSignals();

  LinuxProcess(Scope scope) {
    this.scope = scope;
    Integer folder = Integer.getInteger(LOST_FOLDER);
    if (folder != null) {
      Libc.call("fchdir", folder);
      Libc.call("close", folder);
    } else if (Linux.PRESENT) {
      Thread linker = new Thread(this, "balas-link");
      linker.setDaemon(true);
      linker.start();
    }
  }

  /** The first call of the C library takes milliseconds, which pass while the runtime boots. */
  @Override
  public void run() {
    Libc.call("write", -1, Libc.struct(1), 0);
  }

  @Override
  public SignalSource signals() {
    return signals;
  }

  @Override
  public long exec(Command command) {
    return Linux.PRESENT ? scope.launch(command).exec() : OsError.ENOSYS.result();
  }

  @Override
  public void setTitle(String title) {
    try (RandomAccessFile memory = new RandomAccessFile("/proc/self/mem", "rw")) {
      String status = Files.readString(Path.of("/proc/self/stat"), StandardCharsets.ISO_8859_1);
      String[] fields = status.substring(status.lastIndexOf(')')).split(" ", -1);
      long start = Long.parseLong(fields[ARGUMENTS_FIELD]);
      byte[] room = new byte[(int) (Long.parseLong(fields[ARGUMENTS_FIELD + 1]) - start)];
      byte[] text = OsString.encode(title);
      System.arraycopy(text, 0, room, 0, Math.min(text.length, room.length - 1));
      memory.seek(start);
      memory.write(room);
    } catch (IOException e) {
      // Ruby promises a title only where the system allows one.
    }
  }

  @Override
  public void die(int signal) {
    if (Linux.PRESENT) {
      signals.leaveToSystem(signal);
      LinuxSignals.unblockAll();
      Libc.call("raise", signal);
    }
  }

  @Override
  public void setVariable(String name, @Nullable String value) {
    Libc.call(value == null ? "unsetenv" : "setenv", name, value, 1);
  }

  @Override
  public void halt(int status) {
    Runtime.getRuntime().halt(status);
  }
}
