package balas.ruby.host;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** POSIX on Linux. The standard streams go through the JDK until something needs the C library. */
final class SystemPosix implements Posix {
  private static final int POLL_ENTRY = 8;

  /** How often a wait on descriptors looks at a Java stream that is among them. */
  private static final int STREAM_MILLISECONDS = 20;

  static final boolean SUPPORTED = "Linux".equals(System.getProperty("os.name"));

  /** Where, after the command's name, /proc/self/stat gives the address of the arguments. */
  private static final int ARGUMENTS_FIELD = 46;

  private final SystemHost host;
  private final WorkingFolder folder;
  private final Heritage heritage;
  private final StandardInput input;

  /** Null if the standard streams are those of the process. */
  private final @Nullable StandIns standIns;

  private volatile boolean linked;
  private final AtomicLong calls = new AtomicLong();

  SystemPosix(SystemHost host, WorkingFolder folder, boolean ownsProcess) {
    this.host = host;
    this.folder = folder;
    this.heritage = new Heritage(ownsProcess);
    this.input = new StandardInput(host.stdin());
    this.standIns = ownsProcess ? null : new StandIns(input, host.stdout(), host.stderr());
  }

  @Override
  public long call(SystemCall function, Object... arguments) {
    if (!link()) {
      return OsError.ENOSYS.result();
    }
    Object[] actual = arguments.clone();
    for (int i = 0; i < actual.length; i++) {
      char kind = function.signature.charAt(i);
      if (kind == 'p') {
        actual[i] = folder.resolve((String) actual[i]);
      } else if (kind == 'f') {
        actual[i] = real(((Number) actual[i]).intValue());
      }
    }
    long result = Waker.call(function, actual);
    if (result >= 0) {
      heritage.note(function, actual, result);
    }
    calls.incrementAndGet();
    if (standIns != null && (function == SystemCall.WRITE || function == SystemCall.WAITPID)) {
      try {
        standIns.passOn();
      } catch (IOException e) {
        return function == SystemCall.WRITE ? OsError.of(e).result() : result;
      }
    }
    return result;
  }

  /** How many calls and reads have returned. */
  long calls() {
    return calls.get();
  }

  @Override
  public int read(int descriptor, byte[] bytes, int start, int length) {
    if (descriptor != 0 || !isStream(0)) {
      return (int) call(SystemCall.READ, descriptor, ByteBuffer.wrap(bytes, start, length), length);
    }
    int count = input.read(bytes, start, length);
    calls.incrementAndGet();
    return count;
  }

  @Override
  public int write(int descriptor, byte[] bytes, int start, int length) {
    if (descriptor == 0 || !isStream(descriptor)) {
      ByteBuffer source = ByteBuffer.wrap(bytes, start, length).asReadOnlyBuffer();
      return (int) call(SystemCall.WRITE, descriptor, source, length);
    }
    try {
      (descriptor == 1 ? host.stdout() : host.stderr()).write(bytes, start, length);
      return length;
    } catch (IOException e) {
      return OsError.of(e).result();
    }
  }

  @Override
  public int poll(int[] descriptors, int[] events, int milliseconds) {
    if (descriptors.length == 1 && isStream(descriptors[0])) {
      events[0] &= streamEvents(descriptors[0], milliseconds);
      return events[0] == 0 ? 0 : 1;
    }
    ByteBuffer entries = Linux.struct(descriptors.length * POLL_ENTRY);
    int ready = 0;
    int patience = milliseconds;
    for (int i = 0; i < descriptors.length; i++) {
      boolean stream = (standIns != null || descriptors[i] == 0) && isStream(descriptors[i]);
      entries
          .putInt(stream ? -1 : real(descriptors[i]))
          .putShort((short) events[i])
          .putShort((short) 0);
      events[i] &= stream ? streamEvents(descriptors[i], 0) : 0;
      ready += events[i] == 0 ? 0 : 1;
      patience = stream ? Math.min(patience, STREAM_MILLISECONDS) : patience;
    }
    long result =
        call(SystemCall.POLL, entries.rewind(), descriptors.length, ready > 0 ? 0 : patience);
    for (int i = 0; i < descriptors.length; i++) {
      events[i] |= entries.getShort(i * POLL_ENTRY + 6);
    }
    return (int) (result < 0 ? result : result + ready);
  }

  private int streamEvents(int descriptor, int milliseconds) {
    return descriptor != 0 ? Linux.POLLOUT : input.await(milliseconds) ? Linux.POLLIN : 0;
  }

  @Override
  public boolean isTerminal(int descriptor) {
    if (!isStream(descriptor)) {
      return call(SystemCall.ISATTY, descriptor) == 1;
    } else if (standIns != null) {
      return false;
    } else if (!SUPPORTED) {
      return System.console() != null;
    }
    try {
      String device =
          new File("/proc/self/fd/".concat(Integer.toString(descriptor))).getCanonicalPath();
      return device.startsWith("/dev/pts/")
          || device.startsWith("/dev/tty")
          || device.equals("/dev/console");
    } catch (IOException e) {
      return false;
    }
  }

  @Override
  public int changeFolder(String path) {
    calls.incrementAndGet();
    return link() ? (int) folder.change(path) : OsError.ENOSYS.result();
  }

  @Override
  public long spawn(Command command) {
    return link() ? launch(command).spawn() : OsError.ENOSYS.result();
  }

  @Override
  public boolean ownsProcess() {
    return standIns == null;
  }

  @Override
  public long exec(Command command) {
    return ownsProcess() && link() ? launch(command).exec() : OsError.ENOSYS.result();
  }

  private Launch launch(Command command) {
    Map<Integer, Integer> sources = new LinkedHashMap<>(command.descriptors);
    for (int standard = 0; standIns != null && standard <= 2; standard++) {
      sources.putIfAbsent(standard, standard);
    }
    for (Map.Entry<Integer, Integer> entry : sources.entrySet()) {
      entry.setValue(real(entry.getValue()));
    }
    return new Launch(command, folder.resolve(command.folder), sources, heritage);
  }

  @Override
  public void setTitle(String title) {
    if (!ownsProcess()) {
      return;
    }
    try (RandomAccessFile memory = new RandomAccessFile("/proc/self/mem", "rw")) {
      String status = new String(host.readFile("/proc/self/stat"), StandardCharsets.ISO_8859_1);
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
  public void halt(int status) {
    if (ownsProcess()) {
      Runtime.getRuntime().halt(status);
    }
  }

  @Override
  public void die(int signal) {
    if (ownsProcess() && link()) {
      Libc.call("signal", SystemCall.Result.LONG, signal, 0);
      Libc.call(
          "sigprocmask",
          SystemCall.Result.INT,
          Launch.SIG_SETMASK,
          Linux.struct(Launch.SIGNAL_SET_SIZE),
          0);
      Libc.call("raise", SystemCall.Result.INT, signal);
    }
  }

  @Override
  public @Nullable String crypt(String phrase, String salt) {
    if (!link() || !Libc.load("libcrypt.so.1", "crypt")) {
      return null;
    }
    synchronized (Libc.class) {
      long address = Libc.call("crypt", SystemCall.Result.POINTER, phrase, salt);
      return address <= 0 ? null : Libc.string(address);
    }
  }

  @Override
  public @Nullable Account account(Object user) {
    if (!link()) {
      return null;
    }
    // The C library answers in memory that all threads share.
    synchronized (Libc.class) {
      long address =
          Libc.call(
              user instanceof String ? "getpwnam" : "getpwuid", SystemCall.Result.POINTER, user);
      if (address <= 0) {
        return null;
      }
      ByteBuffer entry = Libc.struct(address, 48);
      return new Account(
          Libc.string(entry.getLong(0)),
          Integer.toUnsignedLong(entry.getInt(16)),
          Integer.toUnsignedLong(entry.getInt(20)),
          Libc.string(entry.getLong(32)));
    }
  }

  @Override
  public long groupId(String name) {
    if (!link()) {
      return -1;
    }
    synchronized (Libc.class) {
      long address = Libc.call("getgrnam", SystemCall.Result.POINTER, name);
      return address <= 0 ? -1 : Integer.toUnsignedLong(Libc.struct(address, 24).getInt(16));
    }
  }

  @Override
  public @Nullable NameService names() {
    return link() ? new SystemNames() : null;
  }

  private boolean link() {
    linked = SUPPORTED;
    return SUPPORTED;
  }

  private boolean isStream(int descriptor) {
    if (descriptor < 0 || descriptor > 2) {
      return false;
    } else if (descriptor == 0 && input.isReadingAhead()) {
      return true;
    }
    return standIns == null ? !linked : !standIns.has(descriptor);
  }

  private int real(int descriptor) {
    return standIns != null && descriptor >= 0 && descriptor <= 2
        ? standIns.get(descriptor)
        : descriptor;
  }
}
