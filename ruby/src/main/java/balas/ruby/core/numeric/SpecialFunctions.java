package balas.ruby.core.numeric;

import static balas.ruby.core.numeric.DoubleDouble.ONE;
import static balas.ruby.core.numeric.DoubleDouble.of;

/** The functions that Java's Math lacks, worked in double precision twice over and rounded once. */
final class SpecialFunctions {
  private static final DoubleDouble LOG_PI = DoubleDouble.PI.log();
  private static final DoubleDouble LOG_ROOT_PI = LOG_PI.scaled(-1);

  /** From here on, Stirling's series needs only the terms that are listed. */
  private static final int STIRLING_START = 30;

  /** The numerators and denominators of B(2n) / (2n (2n - 1)). */
  private static final double[][] STIRLING_TERMS = {
    {1, 12}, {-1, 360}, {1, 1260}, {-1, 1680}, {1, 1188}, {-691, 360360}, {1, 156}
  };

  /** Below this the series for erf is the quicker, and above it the fraction for erfc. */
  private static final double ERF_SERIES_END = 3;

  private SpecialFunctions() {}

  /** For a positive, finite argument. */
  static double log2(double x) {
    int twos = Floats.binaryExponent(x) - 1;
    double fraction = Math.scalb(x, -twos);
    if (fraction == 1) {
      return twos;
    } else if (fraction > 1.5) {
      fraction /= 2;
      twos++;
    }
    // log x = 2 atanh((x - 1) / (x + 1)), whose later terms are too small to need the precision.
    DoubleDouble ratio = of(fraction - 1).over(of(fraction).plus(ONE));
    double square = ratio.high() * ratio.high();
    double tail = 0;
    for (int n = 27; n > 1; n -= 2) {
      tail = (tail + 1.0 / n) * square;
    }
    return ratio
        .plus(of(ratio.high() * tail))
        .scaled(1)
        .over(DoubleDouble.LN_2)
        .plus(of(twos))
        .high();
  }

  /** For an argument that is not negative. */
  static double erf(double x) {
    return x < ERF_SERIES_END ? erfSeries(x).high() : 1 - erfc(x);
  }

  static double erfc(double x) {
    if (Math.abs(x) < ERF_SERIES_END) {
      return ONE.minus(erfSeries(x)).high();
    } else if (x < 0) {
      return 2 - erfc(-x);
    } else if (x > 28) {
      return 0;
    }
    DoubleDouble fraction = of(x);
    for (int n = 60; n > 0; n--) {
      fraction = of(x).plus(of(n / 2.0).over(fraction));
    }
    return bell(x).over(fraction).high();
  }

  private static DoubleDouble erfSeries(double x) {
    DoubleDouble growth = of(x).times(of(2 * x));
    DoubleDouble term = of(2 * x);
    DoubleDouble sum = term;
    for (int odd = 3; Math.abs(term.high()) > Math.abs(sum.high()) * 1e-26; odd += 2) {
      term = term.times(growth).over(of(odd));
      sum = sum.plus(term);
    }
    return sum.times(bell(x));
  }

  /** exp(-x²) / √π. */
  private static DoubleDouble bell(double x) {
    return of(x).times(of(-x)).minus(LOG_ROOT_PI).exp();
  }

  /** For an argument that is no pole. */
  static double gamma(double x) {
    return x > 172 ? Double.POSITIVE_INFINITY : gammaSign(x) * wideLogGamma(x).exp().high();
  }

  /** The logarithm of the magnitude, for an argument that is no pole. */
  static double logGamma(double x) {
    if (x > 1e300) {
      return x * (Math.log(x) - 1);
    }
    return x == 1 || x == 2 ? 0 : wideLogGamma(x).high();
  }

  static int gammaSign(double x) {
    return x < 0 && Math.floor(x) % 2 != 0 ? -1 : 1;
  }

  private static DoubleDouble wideLogGamma(double x) {
    if (x < -STIRLING_START) {
      double sine = Math.abs(Math.sin(Math.PI * (x - Math.rint(x))));
      return LOG_PI.minus(of(sine).times(of(-x)).log()).minus(wideLogGamma(-x));
    }
    DoubleDouble z = of(x);
    DoubleDouble skipped = ONE;
    for (; z.high() < STIRLING_START; z = z.plus(ONE)) {
      skipped = skipped.times(z.high() < 0 ? z.negated() : z);
    }
    DoubleDouble sum =
        z.minus(of(0.5))
            .times(z.log())
            .minus(z)
            .plus(LOG_ROOT_PI)
            .plus(DoubleDouble.LN_2.scaled(-1));
    DoubleDouble power = ONE.over(z);
    for (double[] term : STIRLING_TERMS) {
      sum = sum.plus(power.times(of(term[0])).over(of(term[1])));
      power = power.over(z).over(z);
    }
    return sum.minus(skipped.log());
  }
}
