package balas.ruby.compiler;

import balas.ruby.runtime.Hints;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides how hot code must be to repay its compilation.
 *
 * <p>That depends on how long the program has left, which nothing in a run tells: a loop that ends
 * within a second looks like one that goes on for a minute. So a command's first run is eager, and
 * compiles all that is warm. If it was short, the next is thrifty, and compiles only the hottest.
 * From then on the way that was quicker is taken. A thrifty run turns eager once it has taken
 * longer than it should, so stale times cost little.
 */
final class Thrift {
  /** The first compilation is dear, since the compiler itself is cold. Tiny programs do without. */
  private static final int ALARMS_BEFORE_WAKING = 30;

  /** A longer run has always repaid eagerness. */
  private static final int LONG_MILLIS = 15_000;

  /** A run that ends this soon is taken to say so of the program's other commands too. */
  private static final int SHORT_MILLIS = 2500;

  /** What a body must have raised in a thrifty run of two seconds or less. */
  private static final int MOST_ALARMS = 1000;

  // A hint has the time of the latest run of each sort, or zero.
  private static final int EAGER = 0;
  private static final int THRIFTY = 1;

  private final LongSupplier clock;
  private int alarmsToIgnore = ALARMS_BEFORE_WAKING;
  private int @Nullable [] times;
  private int way = EAGER;
  private int alarmsNeeded;
  private int deadlineMillis;

  /** {@code clock} gives the nanoseconds that the run has taken. */
  Thrift(LongSupplier clock) {
    this.clock = clock;
  }

  /** Whether to compile a body that has raised so many alarms. */
  boolean allows(Hints hints, int alarms) {
    if (alarmsToIgnore > 0 && --alarmsToIgnore > 0) {
      return false;
    } else if (times == null) {
      times = choose(hints);
    }
    return way == EAGER || alarms >= alarmsNeeded || millis() > deadlineMillis;
  }

  private int[] choose(Hints hints) {
    int[] known = hints.get(hints.commandKey());
    known = known != null ? known : hints.get(Hints.PROGRAM_KEY);
    known = known != null && known.length == 2 ? known.clone() : new int[2];
    if (prefersThrift(known)) {
      way = THRIFTY;
      double expected = known[THRIFTY] > 0 ? known[THRIFTY] : known[EAGER] * 2.0 / 3;
      alarmsNeeded = (int) (MOST_ALARMS * Math.min(1, Math.pow(2000 / expected, 2)));
      deadlineMillis = (int) Math.max(known[EAGER], 1.5 * known[THRIFTY]);
    }
    return known;
  }

  private static boolean prefersThrift(int[] times) {
    return times[EAGER] > 0 && times[EAGER] < LONG_MILLIS && times[THRIFTY] < 0.97 * times[EAGER];
  }

  /** Notes how long the run took, if it came to a choice and that is news. */
  void finish(Hints hints) {
    int[] known = times;
    int took = millis();
    if (known == null || (took > 0.85 * known[way] && took < 1.15 * known[way])) {
      return;
    }
    // Times that far apart are of different work, and the other way deserves a new try.
    boolean changed = known[way] > 0 && (took > 2 * known[way] || took < known[way] / 2);
    known[way] = took;
    if (changed) {
      known[THRIFTY - way] = 0;
    }
    hints.put(hints.commandKey(), known);
    boolean general = prefersThrift(known) && (known[THRIFTY] > 0 || took < SHORT_MILLIS);
    hints.put(Hints.PROGRAM_KEY, general ? known : new int[2]);
  }

  private int millis() {
    return Math.clamp(clock.getAsLong() / 1_000_000, 1, Integer.MAX_VALUE / 2);
  }
}
