package balas.ruby.host;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Refuses the calls that are not allowed, and the descriptors that the runtime did not open. */
final class LimitedPosix implements Posix {
  private static final int DENIED = OsError.EACCES.result();
  private static final int FOREIGN = OsError.EBADF.result();
  private static final int AF_UNIX = 1;

  private final Posix system;
  private final LimitedHost.Allowed allowed;
  private final Set<Integer> opened = ConcurrentHashMap.newKeySet();
  private final BundledFiles bundled = new BundledFiles();

  LimitedPosix(Posix system, LimitedHost.Allowed allowed) {
    this.system = system;
    this.allowed = allowed;
  }

  @Override
  public long call(SystemCall function, Object... arguments) {
    if (function == SystemCall.OPEN && !allowed.files()) {
      return bundled.open((String) arguments[0], number(arguments[1]));
    } else if (function.signature.startsWith("f") && bundled.isOpen(number(arguments[0]))) {
      return bundled.call(function, arguments);
    } else if (!allows(function, arguments)) {
      return DENIED;
    }
    for (int i = 0; i < arguments.length; i++) {
      if (function.signature.charAt(i) == 'f' && !owns(number(arguments[i]))) {
        return FOREIGN;
      }
    }
    if (function == SystemCall.CLOSE) {
      opened.remove(number(arguments[0]));
    }
    long result = system.call(function, arguments);
    if (result >= 0) {
      noteOpened(function, arguments, (int) result);
    }
    return result;
  }

  /** A call that is not named here acts on processes, so a new one is withheld by default. */
  private boolean allows(SystemCall function, Object[] arguments) {
    return switch (function) {
      case STATX -> "".equals(arguments[1]) ? allowed.descriptors() : allowed.files();
      case SOCKET -> allowed.network() && (number(arguments[0]) != AF_UNIX || allowed.files());
      case SOCKETPAIR -> allowed.network() && allowed.files();
      case IF_NAMETOINDEX -> allowed.network();
      case FACCESSAT -> allowed.lookups();
      case UMASK -> allowed.files();
      case PIPE2, GETUID, GETEUID, GETGID, GETEGID, GETGROUPS, CLOCK_GETTIME, CLOCK_GETRES ->
          allowed.descriptors();
      default ->
          function.signature.contains("p")
              ? allowed.files()
              : function.signature.contains("f") ? allowed.descriptors() : allowed.processes();
    };
  }

  private void noteOpened(SystemCall function, Object[] arguments, int result) {
    switch (function) {
      case OPEN, SOCKET, ACCEPT4 -> opened.add(result);
      case FCNTL -> {
        if (number(arguments[1]) == Linux.F_DUPFD
            || number(arguments[1]) == Linux.F_DUPFD_CLOEXEC) {
          opened.add(result);
        }
      }
      case PIPE2, SOCKETPAIR -> {
        ByteBuffer pair = (ByteBuffer) arguments[function.signature.indexOf('b')];
        pair = pair.duplicate().order(ByteOrder.nativeOrder());
        opened.add(pair.getInt(0));
        opened.add(pair.getInt(Integer.BYTES));
      }
      default -> {}
    }
  }

  private static int number(Object argument) {
    return ((Number) argument).intValue();
  }

  private boolean owns(int descriptor) {
    return descriptor <= 2 || opened.contains(descriptor);
  }

  @Override
  public int read(int descriptor, byte[] bytes, int start, int length) {
    if (bundled.isOpen(descriptor)) {
      return bundled.read(descriptor, bytes, start, length);
    }
    return descriptor == 0 || (allowed.descriptors() && owns(descriptor))
        ? system.read(descriptor, bytes, start, length)
        : FOREIGN;
  }

  @Override
  public int write(int descriptor, byte[] bytes, int start, int length) {
    return descriptor == 1 || descriptor == 2 || (allowed.descriptors() && owns(descriptor))
        ? system.write(descriptor, bytes, start, length)
        : FOREIGN;
  }

  @Override
  public int poll(int[] descriptors, int[] events, int milliseconds) {
    if (descriptors.length == 1 && bundled.isOpen(descriptors[0])) {
      return 1; // A file is always ready.
    } else if (!Arrays.stream(descriptors).allMatch(this::owns)) {
      return FOREIGN;
    }
    boolean oneStream = descriptors.length == 1 && descriptors[0] >= 0;
    return oneStream || allowed.descriptors()
        ? system.poll(descriptors, events, milliseconds)
        : DENIED;
  }

  @Override
  public boolean isTerminal(int descriptor) {
    return allowed.descriptors() && owns(descriptor) && system.isTerminal(descriptor);
  }

  @Override
  public int changeFolder(String path) {
    return allowed.files() ? system.changeFolder(path) : DENIED;
  }

  @Override
  public long spawn(Command command) {
    return allowed.processes() ? system.spawn(command) : DENIED;
  }

  @Override
  public boolean ownsProcess() {
    return false;
  }

  @Override
  public long exec(Command command) {
    return DENIED;
  }

  @Override
  public void setTitle(String title) {
    system.setTitle(title);
  }

  @Override
  public void halt(int status) {
    system.halt(status);
  }

  @Override
  public void die(int signal) {
    system.die(signal);
  }

  @Override
  public @Nullable NameService names() {
    return allowed.network() ? system.names() : null;
  }

  @Override
  public @Nullable Account account(Object user) {
    return allowed.files() ? system.account(user) : null;
  }

  @Override
  public long groupId(String name) {
    return allowed.files() ? system.groupId(name) : -1;
  }

  @Override
  public @Nullable String crypt(String phrase, String salt) {
    return allowed.descriptors() ? system.crypt(phrase, salt) : null;
  }
}
