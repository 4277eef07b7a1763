package balas.bench.fuzz;

import balas.bench.kernels.Transcript;
import balas.crowny.Crowny;
import balas.jit.backend.Backends;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.JitStatistics;
import java.util.Set;

/** Runs one program after another on a tier, whose back end thus tests itself only once. */
final class CrownyRunner {
  static final String PATH = "fuzz.han";

  final CrownyTier tier;
  private final Backends backends;
  private Transcript transcript = new Transcript();

  CrownyRunner(CrownyTier tier, String compiler) {
    this.tier = tier;
    this.backends =
        new Backends(
            new BackendOptions(tier.backEnd, Set.of(), compiler),
            report -> transcript.printLine(report));
  }

  /** The gate's complaints are part of the output, so a fault that it contains is still found. */
  Outcome run(String program, long seed) {
    transcript = new Transcript();
    JitStatistics statistics = new JitStatistics();
    Crowny crowny = new Crowny(transcript, _ -> null, tier.options(seed), transcript::printLine);
    crowny.runHere(PATH, program, statistics, backends);
    return new Outcome(transcript.lines(), false, statistics);
  }
}
