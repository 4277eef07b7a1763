package balas.ruby.core.numeric;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** With tiny pieces, small numbers take every path. The JDK gives the right answers. */
class HugeIntegersTest {
  private static final int ROUNDS = 3000;

  private final HugeIntegers huge = new HugeIntegers(128);
  private final Random random = new Random(1);

  /** Often near a power of two, where carries and estimates go wrong. */
  private BigInteger number(int bits) {
    int length = 1 + random.nextInt(bits);
    BigInteger magnitude =
        switch (random.nextInt(4)) {
          case 0 -> BigInteger.ONE.shiftLeft(length).add(BigInteger.valueOf(random.nextInt(3) - 1));
          case 1 -> new BigInteger(length, random).shiftLeft(random.nextInt(bits));
          default -> new BigInteger(length, random);
        };
    return random.nextBoolean() ? magnitude : magnitude.negate();
  }

  @Test
  void multipliesAndDivides() {
    for (int i = 0; i < ROUNDS; i++) {
      BigInteger a = number(3000);
      BigInteger b = number(3000);
      BigInteger product = a.multiply(b);
      assertEquals(product, huge.multiply(a, b));
      assertEquals(a.multiply(a), huge.multiply(a, a));
      if (b.signum() != 0) {
        for (BigInteger dividend :
            new BigInteger[] {a, product, product.subtract(BigInteger.ONE)}) {
          assertArrayEquals(dividend.divideAndRemainder(b), huge.divideAndRemainder(dividend, b));
        }
      }
    }
  }

  @Test
  void takesPowersAndRoots() {
    for (int i = 0; i < ROUNDS; i++) {
      BigInteger base = number(100);
      int exponent = random.nextInt(40);
      assertEquals(base.pow(exponent), huge.pow(base, exponent));
      BigInteger modulus = number(200).abs().add(BigInteger.ONE);
      BigInteger count = number(40).abs();
      assertEquals(base.modPow(count, modulus), huge.modPow(base, count, modulus));
      BigInteger square = number(1000).pow(2).add(BigInteger.valueOf(random.nextInt(3) - 1)).abs();
      for (BigInteger each : new BigInteger[] {square, number(2000).abs()}) {
        assertEquals(each.sqrt(), huge.sqrt(each));
      }
    }
  }

  @Test
  void findsCommonDivisors() {
    for (int i = 0; i < ROUNDS; i++) {
      BigInteger common = number(300);
      BigInteger a = number(1000).multiply(common);
      BigInteger b = number(1000).multiply(common);
      assertEquals(a.gcd(b), huge.gcd(a, b));
      assertEquals(a.abs(), huge.gcd(a, a));
    }
  }

  @Test
  void writesDigits() {
    for (int i = 0; i < ROUNDS; i++) {
      int radix = 2 + random.nextInt(35);
      BigInteger round = BigInteger.valueOf(radix).pow(random.nextInt(600));
      for (BigInteger each : new BigInteger[] {number(2000), round, round.add(number(20))}) {
        assertEquals(each.toString(radix), huge.toString(each, radix));
      }
    }
  }
}
