package balas.ruby.host;

import org.jspecify.annotations.Nullable;

/**
 * Descriptors, files and processes. Every failure is the negated errno: see {@link OsError#result}.
 * Descriptors 0 to 2 are the host's standard streams, which need not be those of the process.
 */
public interface Posix {
  /** An entry of the user database. */
  record Account(String name, long user, long group, String home) {}

  long call(SystemCall function, Object... arguments);

  int read(int descriptor, byte[] bytes, int start, int length);

  int write(int descriptor, byte[] bytes, int start, int length);

  /**
   * Waits for poll events on descriptors, and returns how many have some. Those that occurred
   * replace the ones asked for in {@code events}.
   */
  int poll(int[] descriptors, int[] events, int milliseconds);

  boolean isTerminal(int descriptor);

  int changeFolder(String path);

  /** The new process's id. */
  long spawn(Command command);

  /** Whether the runtime has the process to itself, and so may replace or end it. */
  boolean ownsProcess();

  /** Replaces the process. Returns only on failure. */
  long exec(Command command);

  /** Changes what {@code ps} shows, as far as there is room, if the runtime owns the process. */
  void setTitle(String title);

  /** Ends the process at once. Returns if the runtime does not own it. */
  void halt(int status);

  /** Ends the process as the signal does by default. Returns if the runtime does not own it. */
  void die(int signal);

  /** Null if the runtime may not look up names, or the system is not known. */
  default @Nullable NameService names() {
    return null;
  }

  /** By name if given a string, else by id. */
  @Nullable Account account(Object user);

  /** Negative if there is no such group. */
  long groupId(String name);

  /** What crypt(3) makes of the two. Null if it fails, or the system lacks it. */
  @Nullable String crypt(String phrase, String salt);
}
