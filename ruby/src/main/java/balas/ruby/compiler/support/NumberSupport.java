/** Integer operations that need a branch. */
public final class NumberSupport {
  private NumberSupport() {}

  /** {@code count} must not be negative. */
  public static long shiftRight(long value, long count) {
    return value >> Math.min(count, Long.SIZE - 1);
  }

  public static long compare(long a, long b) {
    return Long.compare(a, b);
  }

  /** Whether the long is small enough to compare as a double. */
  public static boolean isExactDouble(long value) {
    return Math.abs(value) >>> 53 == 0;
  }
}
