package balas.ruby.host.linux;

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

  /** For one whose flag the program has set. All that the runtime opens starts as close-on-exec. */
  void claim(int descriptor) {
    own.add(descriptor);
  }

  void forget(int descriptor) {
    own.remove(descriptor);
  }

  boolean passesOn(int descriptor) {
    return own.contains(descriptor);
  }
}
