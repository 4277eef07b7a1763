package balas.crowny.value;

import balas.jit.region.Primitives;

/** Balanced-ternary integers of a fixed width. */
public final class Integers {
  public static final int TRITS = 24;
  public static final long MAX = powerOfThree(TRITS) / 2;

  public static final long MODULUS = 2 * MAX + 1;
  public static final long RECIPROCAL = Primitives.reciprocalOf(MODULUS);

  private Integers() {}

  public static long powerOfThree(int exponent) {
    return Math.powExact(3L, exponent);
  }

  public static long wrap(long exact) {
    return reduce(reduce(exact));
  }

  public static long add(long a, long b) {
    return reduce(a + b);
  }

  public static long subtract(long a, long b) {
    return reduce(a - b);
  }

  public static long multiply(long a, long b) {
    return reduce(Primitives.congruentProduct(a, b, MODULUS));
  }

  public static long divide(long a, long b) {
    return Primitives.nearestQuotient(a, b);
  }

  public static long remainder(long a, long b) {
    return a - b * divide(a, b);
  }

  private static long reduce(long x) {
    return Primitives.wrap(x, MAX, MODULUS, RECIPROCAL);
  }
}
