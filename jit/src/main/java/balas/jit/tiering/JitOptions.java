package balas.jit.tiering;

import java.util.OptionalLong;

/**
 * How the JIT is to behave.
 *
 * @param threshold calls, or a multiple of that in loop iterations, before code is compiled
 * @param synchronous whether the program waits for each compilation
 * @param stressSeed if present, guards fail and code is discarded at random
 */
public record JitOptions(
    boolean enabled,
    int threshold,
    boolean synchronous,
    boolean statistics,
    boolean dumpIr,
    OptionalLong stressSeed,
    Rationing rationing,
    BackendOptions backends) {
  /** Low, but enough for a profile to bet on. */
  public static final int STRESS_THRESHOLD = 2;

  public static final int DEFAULT_THRESHOLD = 1000;
  public static final JitOptions DEFAULT =
      new JitOptions(true, DEFAULT_THRESHOLD, false, false, false);
  public static final JitOptions OFF =
      new JitOptions(false, DEFAULT_THRESHOLD, false, false, false);
  public static final JitOptions FORCED = new JitOptions(true, 1, true, false, false);

  public JitOptions(
      boolean enabled, int threshold, boolean synchronous, boolean statistics, boolean dumpIr) {
    this(
        enabled,
        threshold,
        synchronous,
        statistics,
        dumpIr,
        OptionalLong.empty(),
        Rationing.NONE,
        BackendOptions.DEFAULT);
  }

  public static JitOptions stressed(long seed) {
    return new JitOptions(
        true,
        STRESS_THRESHOLD,
        true,
        false,
        false,
        OptionalLong.of(seed),
        Rationing.NONE,
        BackendOptions.DEFAULT);
  }

  public JitOptions rationed(Rationing limits) {
    return new JitOptions(
        enabled, threshold, synchronous, statistics, dumpIr, stressSeed, limits, backends);
  }

  public JitOptions on(BackendOptions chosen) {
    return new JitOptions(
        enabled, threshold, synchronous, statistics, dumpIr, stressSeed, rationing, chosen);
  }

  /** Whether the IR is verified after every pass. */
  public boolean paranoid() {
    return forced() || stressSeed.isPresent() || !rationing.equals(Rationing.NONE);
  }

  /** With so little profile, code that never ran is compiled generically rather than left out. */
  public boolean forced() {
    return threshold <= 1;
  }
}
