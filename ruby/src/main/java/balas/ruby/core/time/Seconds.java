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

/**
 * An exact number of seconds. Its parts are Ruby Integers, so the usual ones take no BigInteger.
 *
 * @param whole rounded down
 * @param nanos over {@code divisor}, the nanoseconds past that, in lowest terms
 * @param divisor nearly always one
 */
record Seconds(Object whole, Object nanos, Object divisor) implements Comparable<Seconds> {
  static final long NANOS_PER_SECOND = 1_000_000_000;
  static final int NANO_DIGITS = 9;

  private static final Long NONE = 0L;
  private static final Long ONE = 1L;
  private static final Long BILLION = NANOS_PER_SECOND;

  static final Seconds ZERO = of(0);

  static Seconds of(long seconds) {
    return ofInteger(seconds);
  }

  static Seconds ofInteger(Object seconds) {
    return new Seconds(seconds, NONE, ONE);
  }

  /** Of Integers. The denominator must be positive. */
  static Seconds of(Object numerator, Object denominator) {
    if (numerator instanceof Long parts
        && denominator instanceof Long all
        && NANOS_PER_SECOND % all == 0) {
      return new Seconds(
          Math.floorDiv(parts, all), Math.floorMod(parts, all) * (NANOS_PER_SECOND / all), ONE);
    }
    return carried(
        Integers.divide(numerator, denominator),
        Integers.multiply(Integers.modulo(numerator, denominator), BILLION),
        denominator);
  }

  static Seconds ofNanos(long nanos) {
    return carried(NONE, nanos, ONE);
  }

  /** From any number of nanoseconds, in any terms. */
  private static Seconds carried(Object whole, Object nanos, Object divisor) {
    if (nanos instanceof Long count && Integers.is(divisor, 1)) {
      return count >= 0 && count < NANOS_PER_SECOND
          ? new Seconds(whole, nanos, ONE)
          : new Seconds(
              Integers.add(whole, Math.floorDiv(count, NANOS_PER_SECOND)),
              Math.floorMod(count, NANOS_PER_SECOND),
              ONE);
    }
    Object second = Integers.multiply(divisor, BILLION);
    Object rest = Integers.modulo(nanos, second);
    Object common = Integers.gcd(rest, divisor);
    return new Seconds(
        Integers.add(whole, Integers.divide(nanos, second)),
        Integers.divide(rest, common),
        Integers.divide(divisor, common));
  }

  /** The exact value of a Ruby number. */
  static Seconds from(Context ctx, Object value) {
    return Values.isInteger(value) ? ofInteger(value) : fromOther(ctx, value);
  }

  private static Seconds fromOther(Context ctx, Object value) {
    Object exact = value;
    if (!(value instanceof RubyRational)) {
      // Strings and nil have to_r too, but are no numbers; their lack of to_int tells.
      exact = Dispatch.callIfDefined(ctx, value, Operators.TO_R);
      if (exact == null) {
        exact = Convert.tryConvert(ctx, value, Number.class, "Integer", Names.TO_INT);
      } else if (!Dispatch.respondsTo(ctx, value, Names.TO_INT, false)) {
        exact = null;
      }
    }
    if (exact instanceof RubyRational rational) {
      return of(rational.numerator, rational.denominator);
    } else if (exact != null && Values.isInteger(exact)) {
      return ofInteger(exact);
    }
    throw ctx.errors.typeError(
        "can't convert " + Values.className(ctx, value) + " into an exact number");
  }

  Seconds plus(Seconds other) {
    Object seconds = Integers.add(whole, other.whole);
    if (other.isWhole()) {
      return new Seconds(seconds, nanos, divisor);
    }
    return divisor.equals(other.divisor)
        ? carried(seconds, Integers.add(nanos, other.nanos), divisor)
        : carried(
            seconds,
            Integers.add(
                Integers.multiply(nanos, other.divisor), Integers.multiply(other.nanos, divisor)),
            Integers.multiply(divisor, other.divisor));
  }

  Seconds minus(Seconds other) {
    return plus(other.negated());
  }

  Seconds negated() {
    return carried(Integers.negate(whole), Integers.negate(nanos), divisor);
  }

  Seconds times(long factor) {
    return carried(Integers.multiply(whole, factor), Integers.multiply(nanos, factor), divisor);
  }

  /** The count must be positive. */
  Seconds dividedBy(long count) {
    Object all = allNanos();
    return Integers.is(Integers.modulo(all, count), 0)
        ? carried(NONE, Integers.divide(all, count), divisor)
        : carried(NONE, all, Integers.multiply(divisor, count));
  }

  /** Over the divisor. */
  private Object allNanos() {
    return Integers.add(Integers.multiply(whole, second()), nanos);
  }

  /** What {@link #nanos} would be for one second. */
  private Object second() {
    return Integers.multiply(divisor, BILLION);
  }

  /** The first so many decimal places, as an Integer. */
  Object places(int digits) {
    return digits <= NANO_DIGITS && isWholeNanos()
        ? Integers.divide(nanos, powerOfTen(NANO_DIGITS - digits))
        : Integers.divide(Integers.multiply(nanos, powerOfTen(digits)), second());
  }

  static Object powerOfTen(int digits) {
    return digits <= 2 * NANO_DIGITS
        ? (Object) Math.powExact(10L, digits)
        : HugeIntegers.STOPPABLE.pow(BigInteger.TEN, digits);
  }

  Seconds floor(int digits) {
    Seconds seconds = ofInteger(whole);
    return digits == 0 || isWhole()
        ? seconds
        : seconds.plus(of(places(digits), powerOfTen(digits)));
  }

  /** Halves go up. */
  Seconds round(int digits) {
    return isWhole()
        ? this
        : plus(of(ONE, Integers.multiply(powerOfTen(digits), 2L))).floor(digits);
  }

  /** What is past the whole second: from 0 to 1. */
  Seconds fraction() {
    return new Seconds(NONE, nanos, divisor);
  }

  /** The first decimal places of {@link #fraction}. */
  String decimals(int digits) {
    return Integers.toText(Integers.add(places(digits), powerOfTen(digits))).substring(1);
  }

  boolean isWhole() {
    return Integers.is(nanos, 0);
  }

  boolean isWholeNanos() {
    return Integers.is(divisor, 1);
  }

  int signum() {
    return Integers.signum(Integers.is(whole, 0) ? nanos : whole);
  }

  RubyRational toRational(Context ctx) {
    return RubyRational.of(ctx, allNanos(), second());
  }

  /** An Integer if it is whole, and otherwise a Rational. */
  Object toNumber(Context ctx) {
    return isWhole() ? whole : toRational(ctx);
  }

  /** Whole nanoseconds are rounded twice, as in CRuby. */
  double toDouble() {
    return isWholeNanos()
        ? ((Number) allNanos()).doubleValue() / NANOS_PER_SECOND
        : Integers.ratio(allNanos(), second());
  }

  @Override
  public int compareTo(Seconds other) {
    int order = Integers.compare(whole, other.whole);
    if (order != 0) {
      return order;
    }
    return divisor.equals(other.divisor)
        ? Integers.compare(nanos, other.nanos)
        : minus(other).signum();
  }
}
