package balas.bench.fuzz;

import balas.jit.tiering.JitOptions;

/** The ways of running the JIT that are compared with the interpreter. */
enum Mode {
  /** Everything is compiled before it has run, so mostly without a profile. */
  FORCED,
  /** Code is compiled after a few calls, and bets on what those showed. */
  EARLY,
  STRESS;

  private static final int EARLY_THRESHOLDS = 5;

  JitOptions options(long seed) {
    return switch (this) {
      case FORCED -> JitOptions.FORCED;
      case EARLY ->
          new JitOptions(true, 2 + Math.floorMod(seed, EARLY_THRESHOLDS), true, false, false);
      case STRESS -> JitOptions.stressed(seed);
    };
  }

  /** The same on the command line of {@code balas}. */
  String flags(long seed) {
    return this == STRESS
        ? "--jit-stress=" + seed
        : "--jit-sync --jit-threshold=" + options(seed).threshold();
  }
}
