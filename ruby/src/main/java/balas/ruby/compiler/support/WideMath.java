package balas.ruby.compiler.support;

import static balas.ruby.core.numeric.Integers.big;

import balas.ruby.runtime.Values;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * Exact arithmetic on Integers of a few words. Compiled code mostly needs only the low 64 bits of a
 * result, and then leaves these calls to its exits.
 */
public final class WideMath {
  private static final int MAX_BITS = 256;

  private WideMath() {}

  public static boolean isShort(Object value) {
    return value instanceof Long
        || (value instanceof BigInteger big && big.bitLength() <= MAX_BITS);
  }

  public static boolean isUnsigned(Object value) {
    return value instanceof Long small
        ? small >= 0
        : value instanceof BigInteger big && big.signum() > 0 && big.bitLength() == Long.SIZE;
  }

  public static long lowBits(Object integer) {
    return integer instanceof Long small ? small : ((BigInteger) integer).longValue();
  }

  /** The Integer from 0 to 2 ** 64 - 1 that has these bits. */
  public static Number unsigned(long bits) {
    return bits >= 0
        ? (Number) bits
        : new BigInteger(1, ByteBuffer.allocate(8).putLong(bits).array());
  }

  public static long shiftRightUnsigned(long bits, int count) {
    return bits >>> count;
  }

  public static Number add(Object a, Object b) {
    return (Number) Values.normalize(big(a).add(big(b)));
  }

  public static Number subtract(Object a, Object b) {
    return (Number) Values.normalize(big(a).subtract(big(b)));
  }

  public static Number multiply(Object a, Object b) {
    return (Number) Values.normalize(big(a).multiply(big(b)));
  }

  public static Number and(Object a, Object b) {
    return (Number) Values.normalize(big(a).and(big(b)));
  }

  public static Number or(Object a, Object b) {
    return (Number) Values.normalize(big(a).or(big(b)));
  }

  public static Number xor(Object a, Object b) {
    return (Number) Values.normalize(big(a).xor(big(b)));
  }

  public static Number shiftLeft(Object a, int count) {
    return (Number) Values.normalize(big(a).shiftLeft(count));
  }
}
