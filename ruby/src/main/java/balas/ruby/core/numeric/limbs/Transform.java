package balas.ruby.core.numeric.limbs;

import balas.ruby.runtime.LongWork;
import java.math.BigInteger;

/**
 * Multiplies by a Fourier transform modulo a prime, which unlike one in doubles is exact.
 *
 * <p>A number is a polynomial in pieces of 19 bits. Going forward splits its remainder by {@code
 * x^2n - r^2} into those by {@code x^n - r} and {@code x^n + r}, until only values are left. So a
 * block needs one root, and nothing is ever reordered.
 */
final class Transform {
  /** So that no coefficient of a product reaches the prime, nor an array 64 MB. */
  static final int MOST_LIMBS = (1 << 23) / 3;

  private static final int PIECE_BITS = Limbs.BITS / 3;
  private static final long PIECE_MASK = (1 << PIECE_BITS) - 1;
  private static final long PRIME = (29L << 57) + 1;
  private static final BigInteger MODULUS = BigInteger.valueOf(PRIME);
  private static final BigInteger GENERATOR = BigInteger.valueOf(3);

  /** The prime's inverse modulo 2^64. */
  private static final long INVERSE = 2 - PRIME;

  /** Block k of any level has root k. */
  private final long[] roots;

  private Transform(int size, boolean backward) {
    roots = new long[size / 2];
    roots[0] = toFactor(BigInteger.ONE);
    for (int known = 1; known < roots.length; known *= 2) {
      long exponent = (PRIME - 1) / (4L * known);
      long step =
          toFactor(GENERATOR.modPow(BigInteger.valueOf(backward ? -exponent : exponent), MODULUS));
      for (int i = 0; i < known; i++) {
        roots[known + i] = times(roots[i], step);
      }
    }
  }

  static long[] multiply(long[] a, long[] b) {
    long[] product = new long[a.length + b.length];
    int size = Integer.highestOneBit(3 * product.length - 1) * 2;
    Transform forward = new Transform(size, false);
    long[] values = forward.valuesOf(a, size);
    long[] others = a == b ? values : forward.valuesOf(b, size);
    long scale = toFactor(BigInteger.valueOf(size).modInverse(MODULUS).shiftLeft(Long.SIZE));
    for (int i = 0; i < size; i++) {
      values[i] = times(times(values[i], others[i]), scale);
    }
    new Transform(size, true).join(values, 0, size / 2, 0);
    long carry = 0;
    for (int i = 0; i < product.length; i++) {
      for (int piece = 0; piece < 3; piece++) {
        carry += values[3 * i + piece];
        product[i] |= (carry & PIECE_MASK) << (piece * PIECE_BITS);
        carry >>>= PIECE_BITS;
      }
    }
    return product;
  }

  private long[] valuesOf(long[] limbs, int size) {
    long[] values = new long[size];
    for (int i = 0; i < limbs.length; i++) {
      for (int piece = 0; piece < 3; piece++) {
        values[3 * i + piece] = limbs[i] >>> (piece * PIECE_BITS) & PIECE_MASK;
      }
    }
    split(values, 0, size / 2, 0);
    return values;
  }

  /** Two levels at a time where it can, and depth first, for the processor's caches. */
  private void split(long[] values, int from, int half, int block) {
    LongWork.checkStopBefore(half);
    long root = roots[block];
    if (half == 1) {
      long term = times(values[from + 1], root);
      values[from + 1] = minus(values[from], term);
      values[from] = plus(values[from], term);
      return;
    }
    int quarter = half / 2;
    long lowRoot = roots[2 * block];
    long highRoot = roots[2 * block + 1];
    for (int i = from; i < from + quarter; i++) {
      long third = times(values[i + half], root);
      long fourth = times(values[i + half + quarter], root);
      long low = plus(values[i], third);
      long high = minus(values[i], third);
      long lowTerm = times(values[i + quarter] + fourth, lowRoot);
      long highTerm = times(values[i + quarter] - fourth, highRoot);
      values[i] = plus(low, lowTerm);
      values[i + quarter] = minus(low, lowTerm);
      values[i + half] = plus(high, highTerm);
      values[i + half + quarter] = minus(high, highTerm);
    }
    for (int part = 0; quarter > 1 && part < 4; part++) {
      split(values, from + part * quarter, quarter / 2, 4 * block + part);
    }
  }

  /** Undoes {@link #split}, but for a factor of two at each level. */
  private void join(long[] values, int from, int half, int block) {
    LongWork.checkStopBefore(half);
    long root = roots[block];
    if (half == 1) {
      long difference = values[from] - values[from + 1];
      values[from] = plus(values[from], values[from + 1]);
      values[from + 1] = times(difference, root);
      return;
    }
    int quarter = half / 2;
    for (int part = 0; quarter > 1 && part < 4; part++) {
      join(values, from + part * quarter, quarter / 2, 4 * block + part);
    }
    long lowRoot = roots[2 * block];
    long highRoot = roots[2 * block + 1];
    for (int i = from; i < from + quarter; i++) {
      long low = plus(values[i], values[i + quarter]);
      long high = plus(values[i + half], values[i + half + quarter]);
      long lowTerm = times(values[i] - values[i + quarter], lowRoot);
      long highTerm = times(values[i + half] - values[i + half + quarter], highRoot);
      values[i] = plus(low, high);
      values[i + quarter] = plus(lowTerm, highTerm);
      values[i + half] = times(low - high, root);
      values[i + half + quarter] = times(lowTerm - highTerm, root);
    }
  }

  /** Montgomery's product, which is too small by 2^64. {@code a} is within twice the prime. */
  private static long times(long a, long b) {
    return raised(Math.multiplyHigh(a, b) - Math.multiplyHigh(a * b * INVERSE, PRIME));
  }

  /** What makes {@link #times} multiply by the number. */
  private static long toFactor(BigInteger number) {
    return number.shiftLeft(Long.SIZE).mod(MODULUS).longValue();
  }

  private static long plus(long a, long b) {
    return raised(a + b - PRIME);
  }

  private static long minus(long a, long b) {
    return raised(a - b);
  }

  private static long raised(long value) {
    return value + (value >> (Long.SIZE - 1) & PRIME);
  }
}
