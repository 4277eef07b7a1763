package balas.jit.region;

/** The meaning of the primitives that the JDK lacks. JVM code and interpreters call these. */
public final class Primitives {
  private Primitives() {}

  /** The number from {@code -max} to {@code max} that is congruent to {@code x}. */
  public static long wrap(long x, long max) {
    return x >= -max && x <= max ? x : fold(x % (2 * max + 1), max);
  }

  /**
   * The wrapped product of two wrapped numbers. Doubles give the quotient to within one, and the
   * remainder is small, so the bits that overflow on the way to it do not matter.
   */
  public static long wrapProduct(long a, long b, long max) {
    double estimate = (double) a * (double) b;
    if (Math.abs(estimate) <= (double) max) {
      return a * b;
    }
    long modulus = 2 * max + 1;
    return fold(a * b - (long) Math.rint(estimate * (1.0 / (double) modulus)) * modulus, max);
  }

  private static long fold(long x, long max) {
    return x > max ? x - (2 * max + 1) : x < -max ? x + (2 * max + 1) : x;
  }

  /** Ties go toward zero, and a zero divisor gives zero. Both magnitudes are below 2^62. */
  public static long nearestQuotient(long a, long b) {
    long bias = (Math.abs(b) - 1) >> 1;
    return b == 0 ? 0 : (a < 0 ? a - bias : a + bias) / b;
  }

  /** Takes one unit of a region's fuel, and gives what is left. JVM code never runs out. */
  public static long spend() {
    return Long.MAX_VALUE;
  }

  /** How far below zero the fuel may go inside a subroutine, which cannot be resumed. */
  public static long overdraft() {
    return 0;
  }
}
