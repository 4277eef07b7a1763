package balas.bench.fuzz;

import balas.crowny.Crowny;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.JitOptions;
import java.util.Locale;

/** The ways of running a Crowny program. The first is the reference. */
enum CrownyTier {
  STACK(Choice.JVM),
  REGISTER(Choice.JVM),
  JVM(Choice.JVM),
  MACHINE(Choice.MACHINE),
  C(Choice.C);

  private static final int THRESHOLDS = 4;

  final Choice backEnd;

  CrownyTier(Choice backEnd) {
    this.backEnd = backEnd;
  }

  boolean compiles() {
    return this != STACK && this != REGISTER;
  }

  Crowny.Options options(long seed) {
    JitOptions jit = new JitOptions(compiles(), threshold(seed), true, false, false);
    return new Crowny.Options(this == STACK, false, jit.on(BackendOptions.of(backEnd)));
  }

  /** The same on the command line of {@code balas}. */
  String flags(long seed) {
    return compiles()
        ? "--jit-backend=" + backEnd + " --jit-threshold=" + threshold(seed)
        : "--jit=off --vm=" + name().toLowerCase(Locale.ROOT);
  }

  private static int threshold(long seed) {
    return 1 + Math.floorMod(seed, THRESHOLDS);
  }
}
