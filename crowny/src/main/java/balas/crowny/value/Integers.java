package balas.crowny.value;

import balas.jit.region.Primitives;

/** Balanced-ternary integers of a fixed width. */
public final class Integers {
  public static final int TRITS = 24;
  public static final long MAX = powerOfThree(TRITS) / 2;

  private Integers() {}

  public static long powerOfThree(int exponent) {
    return Math.powExact(3L, exponent);
  }

  public static long wrap(long exact) {
    return Primitives.wrap(exact, MAX);
  }

  public static long multiply(long a, long b) {
    return Primitives.wrapProduct(a, b, MAX);
  }

  public static long divide(long a, long b) {
    return Primitives.nearestQuotient(a, b);
  }

  public static long remainder(long a, long b) {
    return a - b * divide(a, b);
  }
}
