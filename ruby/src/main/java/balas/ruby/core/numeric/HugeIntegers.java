package balas.ruby.core.numeric;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import balas.ruby.runtime.LongWork;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The operations of BigInteger that can take minutes, in a form that a host can stop. Each splits
 * its work until the JDK can do a piece in some tens of milliseconds, and checks between pieces.
 */
public final class HugeIntegers {
  public static final HugeIntegers STOPPABLE = new HugeIntegers(1 << 20);

  private static final BigInteger THREE = BigInteger.valueOf(3);

  /** The bits of an operand that the JDK multiplies or divides in one piece. */
  private final int pieceBits;

  /** The same for its quadratic methods, as the product of two lengths. */
  private final long pieceArea;

  HugeIntegers(int pieceBits) {
    this.pieceBits = pieceBits;
    this.pieceArea = (long) pieceBits * pieceBits / 16;
  }

  public BigInteger multiply(BigInteger a, BigInteger b) {
    int longer = Math.max(a.bitLength(), b.bitLength());
    int shorter = Math.min(a.bitLength(), b.bitLength());
    if (longer <= pieceBits) {
      return a.multiply(b);
    }
    LongWork.checkStop();
    if ((long) longer * shorter <= pieceArea || (long) longer + shorter > Integer.MAX_VALUE + 1L) {
      // The second is too large to exist, and the JDK says so at once.
      return a.multiply(b);
    } else if (shorter < longer / 2) {
      BigInteger wide = a.bitLength() == longer ? a : b;
      BigInteger narrow = a.bitLength() == longer ? b : a;
      int half = longer / 2;
      return multiply(wide.shiftRight(half), narrow)
          .shiftLeft(half)
          .add(multiply(low(wide, half), narrow));
    }
    return multiplyInThirds(a, b, longer / 3 + 1);
  }

  /** Toom and Cook's way: the thirds are two quadratics, whose product is fixed by five values. */
  @SuppressWarnings("ReferenceEquality") // The JDK squares faster if given one object twice.
  private BigInteger multiplyInThirds(BigInteger a, BigInteger b, int third) {
    BigInteger[] left = valuesOfThirds(a, third);
    BigInteger[] right = a == b ? left : valuesOfThirds(b, third);
    BigInteger atZero = multiply(left[0], right[0]);
    BigInteger atOne = multiply(left[1], right[1]);
    BigInteger atMinusOne = multiply(left[2], right[2]);
    BigInteger atTwo = multiply(left[3], right[3]);
    BigInteger c4 = multiply(left[4], right[4]);
    BigInteger c1AndC3 = atOne.subtract(atMinusOne).shiftRight(1);
    BigInteger c2 = atOne.subtract(c1AndC3).subtract(atZero).subtract(c4);
    BigInteger c1AndFourC3 =
        atTwo.subtract(atZero).subtract(c2.shiftLeft(2)).subtract(c4.shiftLeft(4)).shiftRight(1);
    BigInteger c3 = c1AndFourC3.subtract(c1AndC3).divide(THREE);
    BigInteger product = c4;
    for (BigInteger next : List.of(c3, c2, c1AndC3.subtract(c3), atZero)) {
      product = product.shiftLeft(third).add(next);
    }
    return product;
  }

  /** At 0, 1, -1, 2 and infinity. */
  private static BigInteger[] valuesOfThirds(BigInteger number, int third) {
    BigInteger c0 = low(number, third);
    BigInteger c1 = low(number.shiftRight(third), third);
    BigInteger c2 = number.shiftRight(2 * third);
    BigInteger even = c0.add(c2);
    return new BigInteger[] {
      c0, even.add(c1), even.subtract(c1), c2.shiftLeft(1).add(c1).shiftLeft(1).add(c0), c2
    };
  }

  /** What {@code shiftRight} drops. */
  private static BigInteger low(BigInteger number, int bits) {
    return number.subtract(number.shiftRight(bits).shiftLeft(bits));
  }

  public BigInteger remainder(BigInteger a, BigInteger b) {
    return a.bitLength() <= pieceBits ? a.remainder(b) : divideAndRemainder(a, b)[1];
  }

  /** Rounds toward zero, as the JDK does. */
  public BigInteger[] divideAndRemainder(BigInteger a, BigInteger b) {
    if (a.bitLength() <= pieceBits) {
      return a.divideAndRemainder(b);
    }
    BigInteger[] parts = divideNatural(a.abs(), b.abs());
    return new BigInteger[] {
      a.signum() == b.signum() ? parts[0] : parts[0].negate(),
      a.signum() > 0 ? parts[1] : parts[1].negate()
    };
  }

  private BigInteger[] divideNatural(BigInteger a, BigInteger b) {
    LongWork.checkStop();
    int quotientBits = a.bitLength() - b.bitLength();
    if (a.bitLength() <= pieceBits || (long) quotientBits * b.bitLength() <= pieceArea) {
      return a.divideAndRemainder(b);
    }
    int spare = b.bitLength() - quotientBits - 2;
    if (spare > 0) {
      // The divisor's top bits give the quotient, or one more.
      BigInteger quotient = divideNatural(a.shiftRight(spare), b.shiftRight(spare))[0];
      BigInteger rest = a.subtract(multiply(quotient, b));
      return rest.signum() < 0
          ? new BigInteger[] {quotient.subtract(ONE), rest.add(b)}
          : new BigInteger[] {quotient, rest};
    }
    int half = quotientBits / 2;
    BigInteger[] upper = divideNatural(a.shiftRight(half), b);
    BigInteger[] lower = divideNatural(upper[1].shiftLeft(half).add(low(a, half)), b);
    return new BigInteger[] {upper[0].shiftLeft(half).add(lower[0]), lower[1]};
  }

  public BigInteger pow(BigInteger base, int exponent) {
    if (exponent <= 1 || (long) base.bitLength() * exponent <= pieceBits) {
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
    if (square.bitLength() <= Math.max(pieceBits / 16, Long.SIZE)) {
      return square.sqrt();
    }
    int shift = square.bitLength() / 4 - 1;
    BigInteger guess = sqrt(square.shiftRight(2 * shift)).shiftLeft(shift);
    BigInteger root = guess.add(divideAndRemainder(square, guess)[0]).shiftRight(1);
    return multiply(root, root).compareTo(square) > 0 ? root.subtract(ONE) : root;
  }

  public BigInteger gcd(BigInteger first, BigInteger second) {
    if (Math.max(first.bitLength(), second.bitLength()) <= pieceBits / 32) {
      return first.gcd(second);
    }
    BigInteger[] pair = {first.abs().max(second.abs()), first.abs().min(second.abs())};
    while (pair[1].bitLength() > Long.SIZE) {
      LongWork.checkStop();
      pair = stepsOfEuclid(pair[0], pair[1]);
    }
    return pair[1].equals(ZERO) ? pair[0] : pair[1].gcd(pair[0].remainder(pair[1]));
  }

  /** Lehmer's way: as many steps as the top bits settle are applied to the numbers at once. */
  private BigInteger[] stepsOfEuclid(BigInteger larger, BigInteger smaller) {
    int shift = larger.bitLength() - (Long.SIZE - 3);
    long x = larger.shiftRight(shift).longValue();
    long y = smaller.shiftRight(shift).longValue();
    long[] upper = {1, 0};
    long[] lower = {0, 1};
    while (y + lower[0] != 0 && y + lower[1] != 0) {
      long quotient = (x + upper[0]) / (y + lower[0]);
      if (quotient != (x + upper[1]) / (y + lower[1])) {
        break;
      }
      long[] next = {upper[0] - quotient * lower[0], upper[1] - quotient * lower[1]};
      upper = lower;
      lower = next;
      long rest = x - quotient * y;
      x = y;
      y = rest;
    }
    return upper[1] == 0
        ? new BigInteger[] {smaller, remainder(larger, smaller)}
        : new BigInteger[] {combine(upper, larger, smaller), combine(lower, larger, smaller)};
  }

  private static BigInteger combine(long[] factors, BigInteger a, BigInteger b) {
    return a.multiply(BigInteger.valueOf(factors[0]))
        .add(b.multiply(BigInteger.valueOf(factors[1])));
  }

  public String toString(BigInteger number, int radix) {
    if (number.bitLength() <= pieceBits / 4) {
      return number.toString(radix);
    }
    List<BigInteger> powers = new ArrayList<>(List.of(BigInteger.valueOf(radix)));
    while (powers.getLast().bitLength() <= number.bitLength() / 2) {
      powers.add(multiply(powers.getLast(), powers.getLast()));
    }
    StringBuilder text = new StringBuilder(number.signum() < 0 ? "-" : "");
    appendDigits(text, number.abs(), 0, radix, powers);
    return text.toString();
  }

  /** Appends at least {@code count} digits. Power n of the list has 2**n zeros. */
  private void appendDigits(
      StringBuilder text, BigInteger number, int count, int radix, List<BigInteger> powers) {
    LongWork.checkStop();
    if (number.bitLength() <= pieceBits / 4) {
      String digits = number.toString(radix);
      text.repeat('0', Math.max(0, count - digits.length())).append(digits);
      return;
    }
    int level = powers.size() - 1;
    while (powers.get(level).compareTo(number) > 0) {
      level--;
    }
    BigInteger[] parts = divideAndRemainder(number, powers.get(level));
    appendDigits(text, parts[0], count - (1 << level), radix, powers);
    appendDigits(text, parts[1], 1 << level, radix, powers);
  }
}
