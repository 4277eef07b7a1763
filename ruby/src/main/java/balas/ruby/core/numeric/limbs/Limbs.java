package balas.ruby.core.numeric.limbs;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A natural number as a {@code long[]} of 57-bit digits, the least first. Its top ones may be zero.
 *
 * <p>Java has no add-with-carry. With bits to spare, many terms are summed first and carried once.
 * And 57 bits hold 17 decimal digits, three of {@link Transform}'s pieces, and can be read from any
 * bit of a byte array with one load.
 */
public final class Limbs {
  static final int BITS = 57;
  static final int SPARE = Long.SIZE - BITS;
  static final long MASK = (1L << BITS) - 1;

  private Limbs() {}

  /** The magnitude. */
  public static long[] of(BigInteger number) {
    BigInteger magnitude = number.abs();
    ByteBuffer bytes = ByteBuffer.wrap(magnitude.toByteArray());
    long[] limbs = new long[Math.ceilDiv(magnitude.bitLength(), BITS)];
    for (int i = 0; i < limbs.length; i++) {
      long bit = (long) i * BITS;
      int end = bytes.limit() - (int) (bit >> 3);
      long word = 0;
      if (end >= Long.BYTES) {
        word = bytes.getLong(end - Long.BYTES);
      } else {
        for (int at = 0; at < end; at++) {
          word = word << Byte.SIZE | (bytes.get(at) & 0xff);
        }
      }
      limbs[i] = word >>> (bit & 7) & MASK;
    }
    return limbs;
  }

  public static BigInteger toBig(long[] limbs, boolean negative) {
    int words = (int) Math.ceilDiv((long) limbs.length * BITS, Long.SIZE);
    ByteBuffer bytes = ByteBuffer.allocate(words * Long.BYTES);
    int at = bytes.limit();
    long word = 0;
    int filled = 0;
    for (long limb : limbs) {
      word |= limb << filled;
      filled += BITS;
      if (filled >= Long.SIZE) {
        at -= Long.BYTES;
        bytes.putLong(at, word);
        filled -= Long.SIZE;
        word = limb >>> (BITS - filled);
      }
    }
    if (at > 0) {
      bytes.putLong(0, word);
    }
    return new BigInteger(negative ? -1 : 1, bytes.array());
  }

  /** The product of two limbs, less its lowest limb. */
  static long high(long a, long b) {
    return Math.unsignedMultiplyHigh(a << SPARE, b);
  }

  /** Adds {@code term}, shifted by so many limbs, and leaves the carrying for later. */
  static void add(long[] sum, int shift, long[] term) {
    for (int i = 0, count = Math.min(term.length, sum.length - shift); i < count; i++) {
      sum[shift + i] += term[i];
    }
  }

  /** As {@link #add}, with no shift. */
  static void subtract(long[] sum, long[] term) {
    for (int i = 0, count = Math.min(term.length, sum.length); i < count; i++) {
      sum[i] -= term[i];
    }
  }

  /** Brings each limb into range, and returns what the last one carries, which may be negative. */
  static long carry(long[] sum) {
    long carry = 0;
    for (int i = 0; i < sum.length; i++) {
      carry += sum[i];
      sum[i] = carry & MASK;
      carry >>= BITS;
    }
    return carry;
  }

  /** Has a limb more. The shift is at most a limb. */
  static long[] shiftLeft(long[] limbs, int bits) {
    long[] shifted = new long[limbs.length + 1];
    for (int i = 0; i < limbs.length; i++) {
      shifted[i] |= limbs[i] << bits & MASK;
      shifted[i + 1] = limbs[i] >>> (BITS - bits);
    }
    return shifted;
  }

  static long[] above(long[] limbs, int count) {
    return Arrays.copyOfRange(limbs, count, limbs.length);
  }

  /** The limbs in use among the first so many. */
  static int size(long[] limbs, int most) {
    int size = most;
    while (size > 0 && limbs[size - 1] == 0) {
      size--;
    }
    return size;
  }

  static long[] trim(long[] limbs) {
    int size = size(limbs, limbs.length);
    return size == limbs.length ? limbs : Arrays.copyOf(limbs, size);
  }
}
