package balas.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes the Crowny program for a seed, and compares each tier with the stack interpreter. */
final class CrownyFuzzer {
  record Finding(long seed, CrownyRunner runner, String complaint) {
    @Override
    public String toString() {
      return "seed " + seed + ", " + runner.tier.flags(seed) + ", " + complaint;
    }
  }

  final CrownyCoverage coverage = new CrownyCoverage();
  private final Grammar grammar;
  private final List<CrownyRunner> runners;
  private final int seedsPerC;

  /** One seed in {@code seedsPerC} goes through the C compiler, which is slow. */
  CrownyFuzzer(Path grammar, String compiler, int seedsPerC) throws IOException {
    this.grammar = new Grammar(Files.readAllLines(grammar));
    this.runners =
        Arrays.stream(CrownyTier.values()).map(tier -> new CrownyRunner(tier, compiler)).toList();
    this.seedsPerC = seedsPerC;
  }

  String program(long seed) {
    return grammar.generate("program", seed);
  }

  /** This and {@link #reduce} need one of Crowny's threads. */
  Optional<Finding> test(long seed) {
    String program = program(seed);
    Outcome expected = runners.getFirst().run(program, seed);
    if (!isSound(expected)) {
      return Optional.of(
          new Finding(seed, runners.getFirst(), "bad program: " + expected.output()));
    }
    coverage.add(program);
    for (CrownyRunner runner : runners.subList(1, runners.size())) {
      if (runner.tier != CrownyTier.C || seed % seedsPerC == 0) {
        Outcome actual = runner.run(program, seed);
        coverage.add(runner.tier, actual.statistics());
        Optional<String> complaint = actual.complaint(expected);
        if (complaint.isPresent()) {
          return Optional.of(new Finding(seed, runner, complaint.get()));
        }
      }
    }
    return Optional.empty();
  }

  String reduce(Finding finding) {
    return Reducer.reduce(program(finding.seed()), candidate -> recurs(finding, candidate));
  }

  private boolean recurs(Finding finding, String program) {
    // The reducer would make any loop endless in this way.
    if (program.contains("while (1)")) {
      return false;
    }
    Outcome expected = runners.getFirst().run(program, finding.seed());
    return isSound(expected)
        && finding.runner().run(program, finding.seed()).complaint(expected).isPresent();
  }

  /** A program catches its errors, and ends by printing its variables. */
  private static boolean isSound(Outcome reference) {
    return !reference.output().isEmpty() && reference.output().getLast().startsWith("[");
  }
}
