package balas.ruby.core.numeric;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  /** Long enough for Karatsuba's halving, for division by halves, and at last for the transform. */
  @ParameterizedTest
  @CsvSource({"12000, 400", "60000, 40", "900000, 3"})
  void multipliesAndDividesLongNumbers(int bits, int rounds) {
    BigInteger ones = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    assertEquals(ones.multiply(ones), huge.multiply(ones, ones));
    for (int i = 0; i < rounds; i++) {
      BigInteger a = striped(bits / 2 + random.nextInt(bits));
      BigInteger b = striped(bits / 3 + random.nextInt(bits));
      BigInteger product = a.multiply(b);
      assertEquals(product, huge.multiply(a, b));
      BigInteger rest =
          List.of(BigInteger.ZERO, b.subtract(BigInteger.ONE), b.shiftRight(1)).get(i % 3);
      assertArrayEquals(new BigInteger[] {a, rest}, huge.divideAndRemainder(product.add(rest), b));
    }
  }

  /** Long runs of ones, of zeros and of chance. */
  private BigInteger striped(int bits) {
    byte[] bytes = new byte[bits / Byte.SIZE + 1];
    random.nextBytes(bytes);
    for (int i = random.nextInt(6); i > 0; i--) {
      int from = random.nextInt(bytes.length);
      Arrays.fill(bytes, from, random.nextInt(from, bytes.length + 1), (byte) -random.nextInt(2));
    }
    return new BigInteger(1, bytes).setBit(bits);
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

  /** Euclid's quotients are chosen: mostly ones, and now and then one of several limbs. */
  @Test
  void findsCommonDivisorsWhateverTheQuotients() {
    for (int i = 0; i < ROUNDS; i++) {
      BigInteger common = number(200).abs();
      BigInteger larger = common;
      BigInteger smaller = BigInteger.ZERO;
      for (int steps = random.nextInt(900); steps > 0; steps--) {
        BigInteger quotient = number(random.nextInt(20) == 0 ? 150 : 1).abs().max(BigInteger.ONE);
        BigInteger next = larger.multiply(quotient).add(smaller);
        smaller = larger;
        larger = next;
      }
      assertEquals(common, huge.gcd(larger, smaller));
    }
  }

  @Test
  void writesAndReadsDigits() {
    for (int i = 0; i < ROUNDS; i++) {
      int radix = 2 + random.nextInt(35);
      BigInteger round = BigInteger.valueOf(radix).pow(random.nextInt(i % 50 == 0 ? 20_000 : 600));
      for (BigInteger each :
          new BigInteger[] {number(2 * round.bitLength()), round, round.add(number(20))}) {
        assertEquals(each.toString(radix), huge.toString(each, radix));
        String digits =
            "0".repeat(i % 3 * 200) + each.abs().toString(radix).toUpperCase(Locale.ROOT);
        assertEquals(
            each, Integers.big(IntegerParser.fromDigits(digits, radix, each.signum() < 0)));
      }
    }
  }
}
