package balas.bench.fuzz;

import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.JitOptions;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** The ways of running the JIT that are compared with the interpreter. */
enum Mode {
  /** Everything is compiled before it has run, so mostly without a profile. */
  FORCED(100, Choice.JVM),
  /** Code is compiled after a few calls, and bets on what those showed. */
  EARLY(400, Choice.JVM),
  /** As {@link #EARLY}, but the program goes on meanwhile, so a seed does not repeat a run. */
  BACKGROUND(120, Choice.JVM),
  /** As {@link #EARLY}, with hints that other runs have left, and that are then damaged. */
  HINTED(80, Choice.JVM),
  STRESS(200, Choice.JVM),
  /** As {@link #EARLY}, with inner loops in native code. */
  MACHINE(98, Choice.MACHINE),
  C(2, Choice.C);

  private static final int EARLY_THRESHOLDS = 4;

  /** In how many programs of a thousand it is used. */
  private final int weight;

  final Choice backend;

  Mode(int weight, Choice backend) {
    this.weight = weight;
    this.backend = backend;
  }

  static Mode pick(List<Mode> modes, long seed) {
    List<Mode> tickets =
        modes.stream().flatMap(mode -> Collections.nCopies(mode.weight, mode).stream()).toList();
    return tickets.get(new SplittableRandom(~seed).nextInt(tickets.size()));
  }

  /** The rule of the grammar that makes its programs. */
  String rule() {
    return backend == Choice.JVM ? "program" : "numeric_program";
  }

  JitOptions options(long seed) {
    return switch (this) {
      case FORCED -> JitOptions.FORCED;
      case STRESS -> JitOptions.stressed(seed);
      case EARLY, BACKGROUND, HINTED, MACHINE, C ->
          new JitOptions(
                  true, 2 + Math.floorMod(seed, EARLY_THRESHOLDS), this != BACKGROUND, false, false)
              .on(BackendOptions.of(backend));
    };
  }

  /** The same on the command line of {@code balas}. */
  String flags(long seed) {
    return this == STRESS
        ? "--jit-stress=" + seed
        : "%s--jit-threshold=%d --jit-backend=%s"
            .formatted(this == BACKGROUND ? "" : "--jit-sync ", options(seed).threshold(), backend);
  }
}
