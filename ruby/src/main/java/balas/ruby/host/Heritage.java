package balas.ruby.host;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which descriptors a child may inherit. The JVM, and a program that embeds Balas, open theirs
 * without close-on-exec, so that flag counts only on those that are known to be the runtime's.
 */
final class Heritage {
  /** The launcher lists there what the process itself was given. */
  private static final String INHERITED = "balas.descriptors";

  private final Set<Integer> own = ConcurrentHashMap.newKeySet();

  Heritage(boolean ownsProcess) {
    for (String number : System.getProperty(INHERITED, "").split(",", -1)) {
      if (ownsProcess && !number.isEmpty()) {
        own.add(Integer.valueOf(number));
      }
    }
  }

  /** Notes a call that has succeeded. All that the runtime opens starts as close-on-exec. */
  void note(SystemCall function, Object[] arguments, long result) {
    if (function == SystemCall.CLOSE) {
      own.remove(number(arguments[0]));
    } else if (function == SystemCall.DUP3) {
      own.add(number(arguments[1]));
    } else if (function == SystemCall.FCNTL && number(arguments[1]) == Linux.F_SETFD) {
      own.add(number(arguments[0]));
    } else if (function == SystemCall.FCNTL && number(arguments[1]) == Linux.F_DUPFD) {
      own.add((int) result);
    }
  }

  boolean passesOn(int descriptor) {
    return own.contains(descriptor);
  }

  private static int number(Object argument) {
    return ((Number) argument).intValue();
  }
}
