package balas.ruby.host.linux;

import balas.ruby.host.Abi;
import balas.ruby.host.Command;
import balas.ruby.host.OsError;
import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One attempt to start a {@link Command}, as a child or in place of this process. */
final class Launch {
  private static final int SIGKILL = 9;
  private static final int SIGCONT = 18;

  private static final String SHELL = "/bin/sh";
  private static final int OPAQUE_SIZE = 512;
  private static final int SPAWN_SETPGROUP = 2;
  private static final int SPAWN_SETSIGMASK = 8;
  private static final int SPAWN_SETSID = 0x80;

  private final Command command;
  private final Heritage heritage;
  private final String folder;
  private final Map<Integer, Integer> sources;

  /** Copies of the sources above every target, so that no redirection undoes another. */
  private final Map<Integer, Integer> copies = new LinkedHashMap<>();

  private int firstFree = 3;

  Launch(Command command, String folder, Map<Integer, Integer> sources, Heritage heritage) {
    this.heritage = heritage;
    this.command = command;
    this.folder = folder;
    this.sources = sources;
    for (int target : sources.keySet()) {
      firstFree = Math.max(firstFree, target + 1);
    }
  }

  long spawn() {
    try (Arena arena = Arena.ofConfined()) {
      long copied = copySources();
      if (copied < 0) {
        return copied;
      }
      MemorySegment actions = arena.allocate(OPAQUE_SIZE, Long.BYTES);
      MemorySegment attributes = arena.allocate(OPAQUE_SIZE, Long.BYTES);
      configure("_file_actions_init", actions);
      configure("attr_init", attributes);
      try {
        long result = describe(actions, attributes);
        if (result < 0) {
          return result;
        } else if (!command.limits.isEmpty()) {
          return startLimited(actions, attributes);
        }
        result = start(command.program, command.arguments, actions, attributes);
        return result == OsError.ENOEXEC.result()
            ? start(SHELL, throughShell(), actions, attributes)
            : result;
      } finally {
        configure("_file_actions_destroy", actions);
        configure("attr_destroy", attributes);
      }
    } finally {
      closeCopies();
    }
  }

  long exec() {
    try {
      long result = copySources();
      if (result >= 0) {
        result = Libc.call("chdir", folder);
      }
      if (result >= 0) {
        result = Libc.call("faccessat", Linux.AT_FDCWD, command.program, Abi.X_OK, 0);
      }
      if (result >= 0) {
        result = applyLimits(0);
      }
      if (result >= 0 && command.processGroup >= 0) {
        result = Libc.call("setpgid", 0, command.processGroup);
      }
      return result < 0 ? result : replaceProcess();
    } finally {
      closeCopies();
    }
  }

  private long replaceProcess() {
    if (command.umask >= 0) {
      Libc.call("umask", command.umask);
    }
    for (int unwanted : unwantedDescriptors()) {
      Libc.call("fcntl", unwanted, Linux.F_SETFD, Linux.FD_CLOEXEC);
    }
    for (Map.Entry<Integer, Integer> copy : copies.entrySet()) {
      Libc.call("dup3", copy.getValue(), copy.getKey(), 0);
    }
    LinuxSignals.unblockAll();
    long result = Libc.call("execve", command.program, command.arguments, environment());
    return result == OsError.ENOEXEC.result()
        ? Libc.call("execve", SHELL, throughShell(), environment())
        : result;
  }

  private long copySources() {
    for (Map.Entry<Integer, Integer> entry : sources.entrySet()) {
      if (entry.getValue() != Command.CLOSED) {
        long copy = Libc.call("fcntl", entry.getValue(), Linux.F_DUPFD_CLOEXEC, firstFree);
        if (copy < 0) {
          return copy;
        }
        copies.put(entry.getKey(), (int) copy);
        if (entry.getKey() <= 2) {
          // Other programs expect their standard streams to block.
          long flags = Libc.call("fcntl", copy, Linux.F_GETFL);
          Libc.call("fcntl", copy, Linux.F_SETFL, flags & ~Abi.O_NONBLOCK);
        }
      }
    }
    return 0;
  }

  private void closeCopies() {
    for (int copy : copies.values()) {
      Libc.call("close", copy);
    }
  }

  private List<Integer> unwantedDescriptors() {
    List<Integer> unwanted = new ArrayList<>(sources.keySet());
    String[] open = new File("/proc/self/fd").list();
    for (int i = 0; open != null && i < open.length; i++) {
      int number = Integer.parseInt(open[i]);
      if (number > 2 && (command.closeOthers || !heritage.passesOn(number))) {
        unwanted.add(number);
      }
    }
    unwanted.removeAll(copies.keySet());
    return unwanted;
  }

  private long describe(MemorySegment actions, MemorySegment attributes) {
    long result = folder.equals(".") ? 0 : configure("_file_actions_addchdir_np", actions, folder);
    boolean leads = !command.terminal.isEmpty();
    if (leads) {
      // A session takes the first terminal that its leader opens.
      configure("_file_actions_addopen", actions, 0, command.terminal, Abi.O_RDWR, 0);
    }
    for (Map.Entry<Integer, Integer> copy : copies.entrySet()) {
      result =
          Math.min(
              result, configure("_file_actions_adddup2", actions, copy.getValue(), copy.getKey()));
    }
    for (int unwanted : unwantedDescriptors()) {
      // This refuses a number past the limit, as one can be that was open before that was lowered.
      configure("_file_actions_addclose", actions, unwanted);
    }
    configure("attr_setsigmask", attributes, Libc.struct(LinuxSignals.SIGNAL_SET_SIZE));
    configure("attr_setpgroup", attributes, command.processGroup);
    configure(
        "attr_setflags",
        attributes,
        SPAWN_SETSIGMASK | (leads ? SPAWN_SETSID : command.processGroup < 0 ? 0 : SPAWN_SETPGROUP));
    return result;
  }

  private long start(
      String program, List<String> arguments, MemorySegment actions, MemorySegment attributes) {
    ByteBuffer id = Libc.struct(Integer.BYTES);
    long umask = command.umask < 0 ? -1 : Libc.call("umask", command.umask);
    long result = configure("", id, program, actions, attributes, arguments, environment());
    if (umask >= 0) {
      Libc.call("umask", umask);
    }
    return result < 0 ? result : id.getInt(0);
  }

  /** posix_spawn cannot set limits, so a shell stands still until it has been given them. */
  private long startLimited(MemorySegment actions, MemorySegment attributes) {
    List<String> arguments = throughShell();
    arguments.addAll(1, List.of("-c", "kill -STOP $$; exec \"$0\" \"$@\""));
    long id = start(SHELL, arguments, actions, attributes);
    if (id < 0) {
      return id;
    }
    Libc.call("waitpid", id, 0, Abi.WUNTRACED);
    long result = applyLimits(id);
    Libc.call("kill", id, result < 0 ? SIGKILL : SIGCONT);
    if (result < 0) {
      Libc.call("waitpid", id, 0, 0);
    }
    return result < 0 ? result : id;
  }

  private long applyLimits(long id) {
    long result = 0;
    for (Command.Limit limit : command.limits) {
      result = Math.min(result, LinuxProcesses.setLimit(id, limit));
    }
    return result;
  }

  private List<String> throughShell() {
    List<String> arguments = new ArrayList<>(command.arguments);
    arguments.set(0, command.program);
    arguments.addFirst("sh");
    return arguments;
  }

  private List<String> environment() {
    List<String> entries = new ArrayList<>();
    for (Map.Entry<String, String> entry : command.environment.entrySet()) {
      entries.add(entry.getKey() + "=" + entry.getValue());
    }
    return entries;
  }

  private static long configure(String suffix, Object... arguments) {
    return Libc.call("posix_spawn" + suffix, Libc.Result.ERROR_NUMBER, arguments);
  }
}
