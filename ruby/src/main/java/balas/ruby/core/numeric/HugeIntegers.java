package balas.ruby.core.numeric;

import static java.math.BigInteger.ONE;

import balas.ruby.core.numeric.limbs.Digits;
import balas.ruby.core.numeric.limbs.Divisor;
import balas.ruby.core.numeric.limbs.Euclid;
import balas.ruby.core.numeric.limbs.Limbs;
import balas.ruby.core.numeric.limbs.Products;
import balas.ruby.runtime.LongWork;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * The operations of BigInteger that can take long, in a form that is quicker and that a host can
 * stop. The JDK does the small ones, for which going to {@link Limbs} and back would not pay.
 */
public final class HugeIntegers {
  public static final HugeIntegers STOPPABLE = new HugeIntegers(1 << 13);

  /** The JDK's long multiplication is machine code, but it uses that only below this length. */
  private static final int SHORT_FACTOR_BITS = 2528;

  /** The bits of an operand that is left to the JDK. */
  private final int smallBits;

  /** The product of two lengths that the JDK's quadratic methods take in tens of milliseconds. */
  private final long pieceArea;

  HugeIntegers(int smallBits) {
    this.smallBits = smallBits;
    this.pieceArea = (long) smallBits * smallBits << 10;
  }

  @SuppressWarnings("ReferenceEquality") // A square is quicker.
  public BigInteger multiply(BigInteger a, BigInteger b) {
    int longer = Math.max(a.bitLength(), b.bitLength());
    int shorter = Math.min(a.bitLength(), b.bitLength());
    if (longer <= smallBits) {
      return a.multiply(b);
    }
    LongWork.checkStop();
    if ((shorter <= SHORT_FACTOR_BITS && (long) longer * shorter <= pieceArea)
        || (long) longer + shorter > Integer.MAX_VALUE + 1L) {
      // The second is too large to exist, and the JDK says so at once.
      return a.multiply(b);
    }
    long[] limbs = Limbs.of(a);
    return Limbs.toBig(
        Products.multiply(limbs, a == b ? limbs : Limbs.of(b)), a.signum() != b.signum());
  }

  public BigInteger remainder(BigInteger a, BigInteger b) {
    return isQuickDivision(a, b) ? a.remainder(b) : divideAndRemainder(a, b)[1];
  }

  /** Rounds toward zero, as the JDK does. */
  public BigInteger[] divideAndRemainder(BigInteger a, BigInteger b) {
    if (isQuickDivision(a, b)) {
      return a.divideAndRemainder(b);
    }
    Divisor.Parts parts = new Divisor(Limbs.of(b)).divide(Limbs.of(a));
    return new BigInteger[] {
      Limbs.toBig(parts.quotient(), a.signum() != b.signum()),
      Limbs.toBig(parts.remainder(), a.signum() < 0)
    };
  }

  private boolean isQuickDivision(BigInteger a, BigInteger b) {
    LongWork.checkStopBefore(a.bitLength() / Byte.SIZE);
    return Math.min(a.bitLength() - b.bitLength(), b.bitLength()) <= smallBits / 16;
  }

  public BigInteger pow(BigInteger base, int exponent) {
    if (exponent <= 1 || (long) base.bitLength() * exponent <= 2L * smallBits) {
      return base.pow(exponent);
    }
    int zeros = base.getLowestSetBit();
    if (zeros > 0) {
      return pow(base.shiftRight(zeros), exponent).shiftLeft(Math.multiplyExact(zeros, exponent));
    }
    BigInteger root = pow(base, exponent / 2);
    BigInteger square = multiply(root, root);
    return exponent % 2 == 0 ? square : multiply(square, base);
  }

  /** The exponent is not negative, and the modulus is positive. */
  BigInteger modPow(BigInteger base, BigInteger exponent, BigInteger modulus) {
    BigInteger reduced = remainder(base, modulus);
    double size = Math.max(modulus.bitLength(), Long.SIZE);
    if (size * size * exponent.bitLength() <= 16.0 * pieceArea) {
      return reduced.modPow(exponent, modulus);
    }
    BigInteger power = ONE;
    for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
      LongWork.checkStop();
      power = remainder(multiply(power, power), modulus);
      if (exponent.testBit(bit)) {
        power = remainder(multiply(power, reduced), modulus);
      }
    }
    return power.signum() < 0 ? power.add(modulus) : power;
  }

  /** One step of Newton's from the root of the upper half is exact, or one too great. */
  BigInteger sqrt(BigInteger square) {
    if (square.bitLength() <= Math.max(smallBits / 4, Long.SIZE)) {
      return square.sqrt();
    }
    int shift = square.bitLength() / 4 - 1;
    BigInteger guess = sqrt(square.shiftRight(2 * shift)).shiftLeft(shift);
    BigInteger root = guess.add(divideAndRemainder(square, guess)[0]).shiftRight(1);
    return multiply(root, root).compareTo(square) > 0 ? root.subtract(ONE) : root;
  }

  public BigInteger gcd(BigInteger first, BigInteger second) {
    BigInteger larger = first.abs().max(second.abs());
    BigInteger smaller = first.abs().min(second.abs());
    while (larger.bitLength() >= Long.SIZE && smaller.signum() != 0) {
      LongWork.checkStop();
      BigInteger rest = remainder(larger, smaller);
      larger = smaller;
      smaller = rest;
      if (smaller.bitLength() >= Long.SIZE) {
        long[] upper = Limbs.of(larger);
        long[] lower = Arrays.copyOf(Limbs.of(smaller), upper.length);
        Euclid.reduce(upper, lower);
        larger = Limbs.toBig(upper, false);
        smaller = Limbs.toBig(lower, false);
      }
    }
    return smaller.signum() == 0
        ? larger
        : Integers.big(Integers.gcd(larger.longValue(), smaller.longValue()));
  }

  public String toString(BigInteger number, int radix) {
    return number.bitLength() < Long.SIZE
        ? Long.toString(number.longValue(), radix)
        : Digits.in(radix).write(Limbs.of(number), number.signum() < 0);
  }
}
