package balas.ruby.core.numeric;

/** A number of about 106 bits, as the sum of two doubles that do not overlap. */
record DoubleDouble(double high, double low) {
  static final DoubleDouble ONE = of(1);
  static final DoubleDouble LN_2 = new DoubleDouble(0.6931471805599453, 2.3190468138462996e-17);
  static final DoubleDouble PI = new DoubleDouble(Math.PI, 1.2246467991473532e-16);

  static DoubleDouble of(double value) {
    return new DoubleDouble(value, 0);
  }

  private static DoubleDouble sum(double a, double b) {
    double rounded = a + b;
    double partOfB = rounded - a;
    return new DoubleDouble(rounded, (a - (rounded - partOfB)) + (b - partOfB));
  }

  DoubleDouble plus(DoubleDouble other) {
    DoubleDouble top = sum(high, other.high);
    return sum(top.high, top.low + low + other.low);
  }

  DoubleDouble minus(DoubleDouble other) {
    return plus(other.negated());
  }

  DoubleDouble negated() {
    return new DoubleDouble(-high, -low);
  }

  DoubleDouble times(DoubleDouble other) {
    double rounded = high * other.high;
    return sum(rounded, Math.fma(high, other.high, -rounded) + high * other.low + low * other.high);
  }

  DoubleDouble over(DoubleDouble other) {
    double rounded = high / other.high;
    return sum(rounded, minus(other.times(of(rounded))).high / other.high);
  }

  DoubleDouble scaled(int exponent) {
    return new DoubleDouble(Math.scalb(high, exponent), Math.scalb(low, exponent));
  }

  DoubleDouble exp() {
    double twos = Math.rint(high / LN_2.high);
    DoubleDouble rest = minus(LN_2.times(of(twos)));
    DoubleDouble series = ONE;
    for (int n = 20; n > 0; n--) {
      series = ONE.plus(series.times(rest).over(of(n)));
    }
    return series.scaled((int) twos);
  }

  /** Refines the logarithm of the double by one Newton step. */
  DoubleDouble log() {
    int twos = Floats.binaryExponent(high);
    DoubleDouble fraction = scaled(-twos);
    double guess = Math.log(fraction.high);
    return fraction.times(of(-guess).exp()).minus(ONE).plus(of(guess)).plus(LN_2.times(of(twos)));
  }
}
