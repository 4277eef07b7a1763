package balas.ruby.core.numeric;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JDK gives the right answers. */
class ShortDecimalsTest {
  private static final int ROUNDS = 100_000;

  private final Random random = new Random(1);

  private static void check(long digits, int places) {
    String text = digits + "e-" + places;
    assertEquals(Double.parseDouble(text), ShortDecimals.toDouble(digits, places), text);
  }

  @Test
  void roundsAnyDigits() {
    for (int i = 0; i < ROUNDS; i++) {
      check(random.nextLong(Math.powExact(10L, random.nextInt(14, 19))), random.nextInt(19));
    }
  }

  /** Halfway between two doubles, and mostly where their spacing changes. */
  @Test
  void roundsNearTies() {
    for (int i = 0; i < ROUNDS; i++) {
      double power = Math.scalb(1.0, random.nextInt(-3, 56));
      double near =
          i % 4 == 0
              ? power * random.nextDouble(1, 2)
              : power + random.nextInt(-9, 9) * Math.ulp(power) / 2;
      BigDecimal tie =
          new BigDecimal(near)
              .add(new BigDecimal(Math.ulp(near) / 2))
              .round(new MathContext(random.nextInt(17, 19)));
      check(tie.unscaledValue().longValueExact() + random.nextInt(2), tie.scale());
    }
  }
}
