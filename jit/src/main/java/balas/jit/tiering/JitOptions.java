package balas.jit.tiering;

/**
 * How the JIT is to behave.
 *
 * @param threshold calls, or a multiple of that in loop iterations, before code is compiled
 * @param synchronous whether the program waits for each compilation
 */
public record JitOptions(
    boolean enabled, int threshold, boolean synchronous, boolean statistics, boolean dumpIr) {
  public static final int DEFAULT_THRESHOLD = 1000;
  public static final JitOptions DEFAULT =
      new JitOptions(true, DEFAULT_THRESHOLD, false, false, false);
  public static final JitOptions OFF =
      new JitOptions(false, DEFAULT_THRESHOLD, false, false, false);
  public static final JitOptions FORCED = new JitOptions(true, 1, true, false, false);

  /** With so little profile, code that never ran is compiled generically rather than left out. */
  public boolean forced() {
    return threshold <= 1;
  }
}
