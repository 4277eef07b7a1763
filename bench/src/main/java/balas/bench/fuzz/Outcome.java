package balas.bench.fuzz;

import balas.jit.tiering.JitStatistics;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * How one run of a program went.
 *
 * @param output the lines of its standard output, then those of its standard error
 */
record Outcome(List<String> output, boolean hung, JitStatistics statistics) {
  static final String INTERNAL_ERROR = "internal error in Balas";

  /** What is wrong with this run, whatever others print; the kind of fault comes before a colon. */
  Optional<String> fault() {
    if (!statistics.faults().isEmpty()) {
      Throwable fault = statistics.faults().getFirst();
      return Optional.of(
          "compiler fault: "
              + fault
              + " "
              + Arrays.stream(fault.getStackTrace()).limit(8).toList());
    }
    return output.stream()
        .filter(line -> line.contains(INTERNAL_ERROR))
        .findFirst()
        .map(line -> "Java exception: " + line);
  }

  /** A fault, or else how this run departs from the expected one. */
  Optional<String> complaint(Outcome expected) {
    return fault()
        .or(() -> hung ? Optional.of("hang: it did not end") : difference(expected.output, output));
  }

  static Optional<String> difference(List<String> expected, List<String> actual) {
    int at = Arrays.mismatch(expected.toArray(), actual.toArray());
    return at < 0
        ? Optional.empty()
        : Optional.of(
            "difference: line %d\n  expected %s\n  but got  %s"
                .formatted(at + 1, lineAt(expected, at), lineAt(actual, at)));
  }

  private static String lineAt(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "the end";
  }
}
