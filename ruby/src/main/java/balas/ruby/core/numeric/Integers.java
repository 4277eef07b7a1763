package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Exact arithmetic on Integers, each of which is a Long or a BigInteger. */
public final class Integers {
  /** Every integer up to this magnitude is a double too. */
  private static final long EXACT_DOUBLE = 1L << 53;

  private Integers() {}

  public static BigInteger big(Object integer) {
    return integer instanceof Long small ? BigInteger.valueOf(small) : (BigInteger) integer;
  }

  /** In decimal. */
  public static String toText(Object integer) {
    return integer instanceof BigInteger big
        ? HugeIntegers.STOPPABLE.toString(big, 10)
        : integer.toString();
  }

  public static int signum(Object integer) {
    return integer instanceof Long small ? Long.signum(small) : ((BigInteger) integer).signum();
  }

  /** Whether any value is that very Integer. */
  public static boolean is(Object value, long expected) {
    return value instanceof Long small && small == expected;
  }

  public static boolean isOdd(Object integer) {
    return (((Number) integer).longValue() & 1) != 0;
  }

  public static Object add(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      long sum = x + y;
      if (((x ^ sum) & (y ^ sum)) >= 0) {
        return sum;
      }
    }
    return Values.normalize(big(a).add(big(b)));
  }

  public static Object subtract(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      long difference = x - y;
      if (((x ^ y) & (x ^ difference)) >= 0) {
        return difference;
      }
    }
    return Values.normalize(big(a).subtract(big(b)));
  }

  public static Object multiply(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      long product = x * y;
      if (Math.multiplyHigh(x, y) == product >> 63) {
        return product;
      }
    }
    return Values.normalize(HugeIntegers.STOPPABLE.multiply(big(a), big(b)));
  }

  public static Object negate(Object integer) {
    return subtract(0L, integer);
  }

  public static Object abs(Object integer) {
    return signum(integer) < 0 ? negate(integer) : integer;
  }

  /** Rounds down. The divisor must not be zero. */
  public static Object divide(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y && y != -1) {
      return Math.floorDiv(x, y);
    }
    return divideWithModulo(a, b)[0];
  }

  /** Has the sign of the divisor, which must not be zero. */
  public static Object modulo(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      return Math.floorMod(x, y);
    }
    BigInteger divisor = big(b);
    BigInteger rest = HugeIntegers.STOPPABLE.remainder(big(a), divisor);
    return Values.normalize(rest.signum() == -divisor.signum() ? rest.add(divisor) : rest);
  }

  static Object[] divideWithModulo(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y && y != -1) {
      return new Object[] {Math.floorDiv(x, y), Math.floorMod(x, y)};
    }
    BigInteger divisor = big(b);
    BigInteger[] parts = HugeIntegers.STOPPABLE.divideAndRemainder(big(a), divisor);
    if (parts[1].signum() == -divisor.signum()) {
      parts[0] = parts[0].subtract(BigInteger.ONE);
      parts[1] = parts[1].add(divisor);
    }
    return new Object[] {Values.normalize(parts[0]), Values.normalize(parts[1])};
  }

  /** The exponent must not be negative. */
  public static Object power(Context ctx, Object base, Object exponent) {
    if (is(exponent, 0) || is(base, 1)) {
      return 1L;
    } else if (is(base, 0) || is(base, -1)) {
      return isOdd(exponent) ? base : abs(base);
    } else if (exponent instanceof Long count) {
      if (base instanceof Long small
          && count < Long.SIZE
          && (Long.SIZE - Long.numberOfLeadingZeros(Math.abs(small))) * count < Long.SIZE) {
        return Math.powExact(small.longValue(), count.intValue());
      }
      BigInteger wide = big(base);
      if (count < Integer.MAX_VALUE / wide.abs().bitLength()) {
        return Values.normalize(HugeIntegers.STOPPABLE.pow(wide, count.intValue()));
      }
    }
    throw ctx.errors.argumentError("exponent is too large");
  }

  public static Object gcd(Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      long larger = x;
      long smaller = y;
      while (smaller != 0) {
        long rest = larger % smaller;
        larger = smaller;
        smaller = rest;
      }
      return abs(larger);
    }
    return Values.normalize(HugeIntegers.STOPPABLE.gcd(big(a), big(b)));
  }

  public static Object lcm(Object a, Object b) {
    return is(a, 0) || is(b, 0) ? (Object) 0L : abs(multiply(divide(a, gcd(a, b)), b));
  }

  public static int compare(Object a, Object b) {
    return a instanceof Long x && b instanceof Long y
        ? Long.compare(x, y)
        : big(a).compareTo(big(b));
  }

  /** Exact even where the Integer is no double. {@code number} must not be NaN. */
  static int compareToDouble(Object integer, double number) {
    if (isExactDouble(integer)) {
      double converted = (Long) integer;
      return converted < number ? -1 : converted > number ? 1 : 0;
    }
    if (Double.isInfinite(number)) {
      return number > 0 ? -1 : 1;
    }
    return big(integer).bitLength() > Double.MAX_EXPONENT + 1
        ? signum(integer)
        : new BigDecimal(big(integer)).compareTo(new BigDecimal(number));
  }

  /** Drops the fraction. Raises FloatDomainError for NaN and the infinities. */
  public static Object fromDouble(Context ctx, double number) {
    if (number >= -0x1p63 && number < 0x1p63) {
      return (long) number;
    }
    Floats.checkFinite(ctx, number);
    int scale = Math.getExponent(number) - 52;
    return BigInteger.valueOf((long) Math.scalb(number, -scale)).shiftLeft(scale);
  }

  /** The double nearest to the exact quotient. */
  public static double ratio(Object a, Object b) {
    if ((isExactDouble(a) && isExactDouble(b)) || is(a, 0) || is(b, 0)) {
      return ((Number) a).doubleValue() / ((Number) b).doubleValue();
    }
    BigInteger dividend = big(a).abs();
    BigInteger divisor = big(b).abs();
    int scale = Long.SIZE + divisor.bitLength() - dividend.bitLength();
    BigInteger[] parts =
        dividend
            .shiftLeft(Math.max(scale, 0))
            .divideAndRemainder(divisor.shiftLeft(Math.max(-scale, 0)));
    // The lowest bit records that something was left over, so that no tie is imagined.
    BigInteger quotient = parts[1].signum() == 0 ? parts[0] : parts[0].setBit(0);
    return signum(a) * signum(b) * Math.scalb(quotient.doubleValue(), -scale);
  }

  private static boolean isExactDouble(Object integer) {
    return integer instanceof Long small && small <= EXACT_DOUBLE && small >= -EXACT_DOUBLE;
  }
}
