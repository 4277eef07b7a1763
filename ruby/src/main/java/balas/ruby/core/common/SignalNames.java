package balas.ruby.core.common;

import balas.ruby.host.Table;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The signals, by name without "SIG" and by number. */
public final class SignalNames {
  /** The highest number that a signal can have. */
  public static final int LAST = 64;

  private SignalNames() {}

  public static @Nullable String nameOf(long number) {
    for (Map.Entry<String, Long> signal : Table.SIGNAL.numbers().entrySet()) {
      if (signal.getValue() == number) {
        return signal.getKey();
      }
    }
    return null;
  }

  /** Negative if there is no such signal. The name may start with "SIG". */
  public static int numberOf(String name) {
    String bare = name.startsWith("SIG") ? name.substring(3) : name;
    return Table.SIGNAL.numbers().getOrDefault(bare, -1L).intValue();
  }
}
