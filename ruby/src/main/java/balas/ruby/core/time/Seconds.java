package balas.ruby.core.time;

import balas.ruby.core.numeric.HugeIntegers;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.Operators;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact number of seconds, kept as a fraction of nanoseconds that is nearly always whole. */
final class Seconds implements Comparable<Seconds> {
  static final long NANOS_PER_SECOND = 1_000_000_000;
  static final int NANO_DIGITS = 9;

  private static final HugeIntegers HUGE = HugeIntegers.STOPPABLE;
  private static final BigInteger BILLION = BigInteger.valueOf(NANOS_PER_SECOND);

  static final Seconds ZERO = of(0);

  private final BigInteger nanos;
  private final BigInteger divisor;

  private Seconds(BigInteger nanos, BigInteger divisor) {
    BigInteger common = divisor.equals(BigInteger.ONE) ? divisor : HUGE.gcd(nanos, divisor);
    boolean reduced = common.equals(BigInteger.ONE);
    this.nanos = reduced ? nanos : HUGE.divideAndRemainder(nanos, common)[0];
    this.divisor = reduced ? divisor : HUGE.divideAndRemainder(divisor, common)[0];
  }

  static Seconds of(long seconds) {
    return of(BigInteger.valueOf(seconds), BigInteger.ONE);
  }

  /** The denominator must be positive. */
  static Seconds of(BigInteger numerator, BigInteger denominator) {
    return new Seconds(numerator.multiply(BILLION), denominator);
  }

  static Seconds ofNanos(long nanos) {
    return new Seconds(BigInteger.valueOf(nanos), BigInteger.ONE);
  }

  /** The exact value of a Ruby number. */
  static Seconds from(Context ctx, Object value) {
    Object exact = value;
    if (!Values.isInteger(value) && !(value instanceof RubyRational)) {
      // Strings and nil have to_r too, but are no numbers; their lack of to_int tells.
      exact = Dispatch.callIfDefined(ctx, value, Operators.TO_R);
      if (exact == null) {
        exact = Convert.tryConvert(ctx, value, Number.class, "Integer", Names.TO_INT);
      } else if (!Dispatch.respondsTo(ctx, value, Names.TO_INT, false)) {
        exact = null;
      }
    }
    if (exact instanceof RubyRational rational) {
      return of(Integers.big(rational.numerator), Integers.big(rational.denominator));
    } else if (exact != null && Values.isInteger(exact)) {
      return of(Integers.big(exact), BigInteger.ONE);
    }
    throw ctx.errors.typeError(
        "can't convert " + Values.className(ctx, value) + " into an exact number");
  }

  Seconds plus(Seconds other) {
    return divisor.equals(other.divisor)
        ? new Seconds(nanos.add(other.nanos), divisor)
        : new Seconds(
            HUGE.multiply(nanos, other.divisor).add(HUGE.multiply(other.nanos, divisor)),
            HUGE.multiply(divisor, other.divisor));
  }

  Seconds minus(Seconds other) {
    return plus(other.negated());
  }

  Seconds negated() {
    return new Seconds(nanos.negate(), divisor);
  }

  Seconds times(long factor) {
    return new Seconds(nanos.multiply(BigInteger.valueOf(factor)), divisor);
  }

  Seconds dividedBy(long count) {
    return new Seconds(nanos, divisor.multiply(BigInteger.valueOf(count)));
  }

  /** How many whole units of {@code digits} decimal places this holds, rounding down. */
  BigInteger units(int digits) {
    BigInteger[] division =
        HUGE.divideAndRemainder(
            HUGE.multiply(nanos, powerOfTen(digits)), divisor.multiply(BILLION));
    return division[1].signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
  }

  private static BigInteger powerOfTen(int digits) {
    return HUGE.pow(BigInteger.TEN, digits);
  }

  BigInteger whole() {
    return units(0);
  }

  Seconds floor(int digits) {
    return of(units(digits), powerOfTen(digits));
  }

  /** Halves go up. */
  Seconds round(int digits) {
    return plus(of(BigInteger.ONE, powerOfTen(digits).shiftLeft(1))).floor(digits);
  }

  /** What is past the whole second: from 0 to 1. */
  Seconds fraction() {
    return minus(floor(0));
  }

  /** The first decimal places of {@link #fraction}. */
  String decimals(int digits) {
    return HUGE.toString(fraction().units(digits).add(powerOfTen(digits)), 10).substring(1);
  }

  boolean isWholeNanos() {
    return divisor.equals(BigInteger.ONE);
  }

  int signum() {
    return nanos.signum();
  }

  RubyRational toRational(Context ctx) {
    return RubyRational.of(
        ctx, Values.normalize(nanos), Values.normalize(divisor.multiply(BILLION)));
  }

  /** An Integer if it is whole, and otherwise a Rational. */
  Object toNumber(Context ctx) {
    RubyRational rational = toRational(ctx);
    return Integers.is(rational.denominator, 1) ? rational.numerator : rational;
  }

  double toDouble() {
    return Integers.ratio(Values.normalize(nanos), Values.normalize(divisor.multiply(BILLION)));
  }

  @Override
  public int compareTo(Seconds other) {
    return divisor.equals(other.divisor) ? nanos.compareTo(other.nanos) : minus(other).signum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seconds that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * nanos.hashCode() + divisor.hashCode();
  }
}
