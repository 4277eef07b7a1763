package balas.bench.fuzz;

import balas.bench.kernels.Transcript;
import balas.crowny.Crowny;
import balas.jit.backend.Backends;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.JitStatistics;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Runs one program after another on a tier, whose back end thus tests itself only once. */
final class CrownyRunner {
  static final String PATH = "fuzz.han";
  private static final int PATIENCE_SECONDS = 60;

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
  Outcome run(String program, long seed) throws InterruptedException {
    transcript = new Transcript();
    JitStatistics statistics = new JitStatistics();
    Crowny crowny = new Crowny(transcript, _ -> null, tier.options(seed), transcript::printLine);
    Thread thread =
        Thread.ofPlatform()
            .daemon()
            .start(
                () -> {
                  try {
                    crowny.run(PATH, program, statistics, backends);
                  } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                  }
                });
    boolean ended = false;
    // In steps, so that a campaign that is suspended for a while does not take that for a hang.
    for (int waited = 0; !ended && waited < PATIENCE_SECONDS; waited++) {
      ended = thread.join(Duration.ofSeconds(1));
    }
    return new Outcome(ended ? transcript.lines() : List.of(), !ended, statistics);
  }
}
