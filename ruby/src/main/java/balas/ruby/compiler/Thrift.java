package balas.ruby.compiler;

import balas.ruby.runtime.Hints;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether warm code will repay its compilation.
 *
 * <p>That depends on how long the program has left, which nothing in a run tells: a loop that ends
 * within a second looks like one that goes on for a minute. So a command's first run is eager, and
 * compiles all that is warm. If that kept the compiler busy for much of a short run, the next is
 * thrifty, and compiles only the hottest. From then on the way that was quicker is taken. A thrifty
 * run turns eager once it has taken longer than it should, so stale times cost little.
 */
final class Thrift {
  /** What the run has spent so far, in nanoseconds. */
  interface Meter {
    /** Without the parsing, which the cache spares later runs. */
    long running();

    long parsing();

    long compiling();
  }

  /** The first compilation is dear, since the compiler itself is cold. Tiny programs do without. */
  private static final int ALARMS_BEFORE_WAKING = 30;

  /** By then a body has been interpreted for about as long as starting the compiler takes. */
  private static final int THRIFTY_ALARMS = 4000;

  /** An eager run is in doubt if compiling took so much of it, and it was not a long one. */
  private static final double DOUBTFUL_SHARE = 0.1;

  private static final int DOUBTFUL_MILLIS = 200;
  private static final int LONG_MILLIS = 15_000;

  /** A run that ends this soon is taken to speak for the program's other commands too. */
  private static final int SHORT_MILLIS = 2500;

  // A hint has the time of the latest run of each sort. Zero is none, or one beyond doubt.
  private static final int EAGER = 0;
  private static final int THRIFTY = 1;

  private final Meter meter;
  private int alarmsToIgnore = ALARMS_BEFORE_WAKING;
  private int @Nullable [] times;
  private int way = EAGER;
  private long thriftyUntil;
  private long parsed;

  Thrift(Meter meter) {
    this.meter = meter;
    this.parsed = meter.parsing();
  }

  /** Whether to compile a body that has raised so many alarms. */
  boolean allows(Hints hints, int alarms) {
    if (alarmsToIgnore > 0 && --alarmsToIgnore > 0) {
      return false;
    } else if (times == null) {
      times = choose(hints);
    }
    int now = millis(meter.running());
    if (parsed != meter.parsing()) {
      // HotSpot takes about as long again to work off what the parser has given it.
      parsed = meter.parsing();
      thriftyUntil = Math.max(thriftyUntil, now + millis(parsed));
    }
    return now > thriftyUntil || alarms >= THRIFTY_ALARMS;
  }

  private int[] choose(Hints hints) {
    int[] known = hints.get(hints.commandKey());
    known = known != null ? known : hints.get(Hints.PROGRAM_KEY);
    known = known != null && known.length == 2 ? known.clone() : new int[2];
    if (prefersThrift(known)) {
      way = THRIFTY;
      thriftyUntil = Math.max(known[EAGER], 3L * known[THRIFTY] / 2);
    }
    return known;
  }

  private static boolean prefersThrift(int[] times) {
    return times[EAGER] > 0 && times[EAGER] < LONG_MILLIS && times[THRIFTY] < 0.97 * times[EAGER];
  }

  /** Notes how long the run took, if it came to a choice and that is news. */
  void finish(Hints hints) {
    int[] known = times;
    if (known == null) {
      return;
    }
    int took = millis(meter.running());
    if (way == EAGER && millis(meter.compiling()) < Math.max(DOUBTFUL_MILLIS, DOUBTFUL_SHARE * took)) {
      known = new int[2];
    } else if (took < 0.85 * known[way] || took > 1.15 * known[way]) {
      // Times that far apart are of different work, and the other way deserves a new try.
      if (known[way] > 0 && (took > 2 * known[way] || took < known[way] / 2)) {
        known[way == EAGER ? THRIFTY : EAGER] = 0;
      }
      known[way] = took;
    }
    hints.put(hints.commandKey(), known);
    boolean general = prefersThrift(known) && (known[THRIFTY] > 0 || took < SHORT_MILLIS);
    hints.put(Hints.PROGRAM_KEY, general ? known : new int[2]);
  }

  private static int millis(long nanos) {
    return Math.clamp(nanos / 1_000_000, 1, Integer.MAX_VALUE / 2);
  }
}
