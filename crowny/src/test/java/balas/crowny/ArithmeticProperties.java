package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.crowny.value.Integers;
import balas.jit.tiering.BackendOptions.Choice;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The integer operators against their definitions, with variables and with constants. */
class ArithmeticProperties {
  @Provide
  Arbitrary<Long> integers() {
    return Arbitraries.oneOf(
        Arbitraries.longs().between(-Integers.MAX, Integers.MAX),
        Arbitraries.longs().between(-40_000_000, 40_000_000),
        Arbitraries.longs().between(-10, 10));
  }

  @Property(tries = 100)
  void areExactOnEveryTier(@ForAll("integers") long a, @ForAll("integers") long b) {
    long quotient =
        b == 0
            ? 0
            : BigDecimal.valueOf(a)
                .divide(BigDecimal.valueOf(b), RoundingMode.HALF_DOWN)
                .longValue();
    long product = wrap(BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)));
    String once =
        "%d %d %d %d"
            .formatted(wrap(BigInteger.valueOf(a + b)), product, quotient, a - b * quotient);
    String source =
        """
        const B = %d
        let a = %d let b = B let r = [0, 0, 0, 0, 0, 0, 0, 0]
        loop {
          r[0] = a + b r[1] = a * b r[2] = a / b r[3] = a %% b
          r[4] = a + B r[5] = a * B r[6] = a / B r[7] = a %% B
          if (r[0] == a + b) { break }
        }
        print(join(r, " "))
        """
            .formatted(b, a);
    for (Crowny.Options tier :
        List.of(Run.STACK, Run.compiled(Choice.JVM, 1), Run.compiled(Choice.MACHINE, 1))) {
      assertEquals(once + " " + once, new Run().transcript(tier, source));
    }
  }

  @Property
  void wrappingTakesAnyLong(@ForAll long any, @ForAll("integers") long offset) {
    long nearTie = any / Integers.MODULUS * Integers.MODULUS + Integers.MAX + offset % 3;
    for (long x : new long[] {any, nearTie}) {
      assertEquals(wrap(BigInteger.valueOf(x)), Integers.wrap(x));
    }
  }

  private static long wrap(BigInteger exact) {
    BigInteger max = BigInteger.valueOf(Integers.MAX);
    return exact.add(max).mod(BigInteger.valueOf(3).pow(Integers.TRITS)).subtract(max).longValue();
  }
}
