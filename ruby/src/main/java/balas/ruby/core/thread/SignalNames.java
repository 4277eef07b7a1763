package balas.ruby.core.thread;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The signals of Linux, by name without "SIG" and by number. */
public final class SignalNames {
  /** The highest number that a signal can have. */
  public static final int LAST = 64;

  private static final List<String> BY_NUMBER =
      List.of(
          "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS"
              .split(" ", -1));
  private static final Map<String, String> SYNONYMS =
      Map.of("IOT", "ABRT", "CLD", "CHLD", "POLL", "IO");

  private SignalNames() {}

  public static @Nullable String nameOf(long number) {
    return number >= 0 && number < BY_NUMBER.size() ? BY_NUMBER.get((int) number) : null;
  }

  /** Negative if there is no such signal. The name may start with "SIG". */
  public static int numberOf(String name) {
    String bare = name.startsWith("SIG") ? name.substring(3) : name;
    return BY_NUMBER.indexOf(SYNONYMS.getOrDefault(bare, bare));
  }

  static List<String> all() {
    List<String> names = new ArrayList<>(BY_NUMBER);
    names.remove("STKFLT");
    names.addAll(new TreeSet<>(SYNONYMS.keySet()));
    return names;
  }
}
