package balas.ruby.compiler;

import balas.ruby.compiler.graph.History;
import balas.ruby.runtime.call.Body;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Where one body stands with the compiler. */
final class Progress {
  /** Roughly the nodes of a graph whose JVM code HotSpot still inlines into freely. */
  static final int FIRST_BUDGET = 700;

  /** The code for each loop, by the position of its head, once it is ready. */
  final Map<Integer, CompiledUnit> loops = new ConcurrentHashMap<>();

  /** The code at the entry. Assumptions hold it weakly, and code with no exit does not hold it. */
  volatile @Nullable CompiledUnit current;

  volatile int budget = FIRST_BUDGET;
  volatile boolean compiling;
  volatile boolean compilingLoop;

  /** Whether it is too long for one JVM method, so that {@link #loops} holds pieces of it. */
  volatile boolean inPieces;

  /** How often a frame has come to each position at which a piece could start. */
  final Map<Integer, Integer> arrivals = new HashMap<>();

  /** Set when compiling has failed in a way that would recur. */
  volatile boolean refused;

  volatile boolean loopsRefused;

  /** How often its code has lost a bet or an assumption. */
  volatile int discards;

  /** The calls that its alarms have stood for. */
  long warmth;

  /** Whether it has waited once for its caller to inline it. */
  boolean deferred;

  /** How often it has been hot at a loop without code, while another loop had some. */
  int loopMisses;

  static Progress of(Body body) {
    History history = History.of(body);
    if (history.driverState instanceof Progress known) {
      return known;
    }
    Progress fresh = new Progress();
    history.driverState = fresh;
    return fresh;
  }
}
