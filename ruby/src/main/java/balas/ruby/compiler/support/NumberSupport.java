package balas.ruby.compiler.support;

/** Integer operations that need a branch. */
public final class NumberSupport {
  private NumberSupport() {}

  public static long compare(long a, long b) {
    return Long.compare(a, b);
  }

  /** Whether the long is small enough to compare as a double. */
  public static boolean isExactDouble(long value) {
    return Math.abs(value) >>> 53 == 0;
  }
}
