package balas.jit.tiering;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.journal.Journal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts what each {@link CodeLog} is told, for {@code --jit-stats} and for tests. */
public final class JitStatistics {
  private static final int MAX_LINES = 40;
  private static final int MAX_ATTEMPTS_KEPT = 20_000;
  private static final int FAULT_FRAMES = 6;

  /** The whole story, if a report is wanted. */
  public final @Nullable Journal journal;

  private final Map<String, Integer> exits = new HashMap<>();
  private final Map<String, Integer> invalidations = new HashMap<>();
  private final Map<String, Integer> refusals = new HashMap<>();
  private final Map<String, Integer> assignments = new HashMap<>();
  private final List<Throwable> faults = new ArrayList<>();
  private final Set<ExitReason> exitReasons = new TreeSet<>();
  private final Set<Operation> operations = new TreeSet<>();
  private final List<String> attempts = new ArrayList<>();
  private int compiled;
  private int loops;
  private long bytes;
  private long nanos;

  public JitStatistics() {
    this(null);
  }

  public JitStatistics(@Nullable Journal journal) {
    this.journal = journal;
  }

  /** Notes that a compilation starts. Returns its number, which stops growing at a limit. */
  public synchronized int attempted(String what) {
    if (attempts.size() < MAX_ATTEMPTS_KEPT) {
      attempts.add(what);
    }
    return attempts.size();
  }

  /** Notes the operations of a graph that is ready for a back end. */
  public synchronized void survey(Graph graph) {
    graph.parameters.forEach(this::survey);
    for (Block block : graph.blocks()) {
      block.phis.forEach(this::survey);
      block.nodes.forEach(this::survey);
    }
    graph.states().forEach(state -> Arrays.stream(state.values).forEach(this::survey));
  }

  private void survey(Node node) {
    operations.add(node.operation);
  }

  public synchronized List<String> attempts() {
    return List.copyOf(attempts);
  }

  public synchronized Set<Operation> operations() {
    return Set.copyOf(operations);
  }

  public synchronized Set<ExitReason> exitReasons() {
    return Set.copyOf(exitReasons);
  }

  synchronized void compiled(boolean loop, int size, long elapsedNanos) {
    compiled++;
    loops += loop ? 1 : 0;
    bytes += size;
    nanos += elapsedNanos;
  }

  synchronized void exited(ExitReason reason, String where) {
    exitReasons.add(reason);
    exits.merge(reason + " at " + where, 1, Integer::sum);
  }

  synchronized void invalidated(String cause) {
    invalidations.merge(cause, 1, Integer::sum);
  }

  synchronized void refused(String what, String why) {
    refusals.merge(what + ": " + why, 1, Integer::sum);
  }

  /** Notes which back end took a region, or why one did not. */
  synchronized void assigned(String what, String outcome) {
    assignments.merge(what + ": " + outcome, 1, Integer::sum);
  }

  /** The compiler itself went wrong. Returns how, in a line. */
  synchronized String faulted(Throwable fault) {
    faults.add(fault);
    return "compiler fault: "
        + fault
        + " "
        + Arrays.stream(fault.getStackTrace()).limit(FAULT_FRAMES).toList();
  }

  /** Whether a region went to the back end of this name. */
  public synchronized boolean used(String backend) {
    return assignments.keySet().stream().anyMatch(line -> line.endsWith(": " + backend));
  }

  public synchronized int compiledCount() {
    return compiled;
  }

  public synchronized int exitCount() {
    return total(exits);
  }

  public synchronized List<Throwable> faults() {
    return List.copyOf(faults);
  }

  public synchronized String report() {
    return "jit: compiled "
        + compiled
        + " ("
        + loops
        + " at loops), "
        + bytes
        + " bytes, "
        + nanos / 1_000_000
        + " ms\n"
        + section("invalidated", invalidations)
        + section("exits", exits)
        + section("not compiled", refusals)
        + (assignments.isEmpty() ? "" : section("back ends", assignments));
  }

  private static int total(Map<String, Integer> counts) {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }

  private static String section(String title, Map<String, Integer> counts) {
    return "jit: "
        + title
        + " "
        + total(counts)
        + "\n"
        + counts.entrySet().stream()
            .sorted(
                Map.Entry.<String, Integer>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(MAX_LINES)
            .map(entry -> "%8d  %s\n".formatted(entry.getValue(), entry.getKey()))
            .collect(Collectors.joining());
  }
}
