package balas.crowny.value;

import static balas.crowny.value.Values.toFloat;
import static balas.crowny.value.Values.toInteger;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The operators, on values of any type. */
public final class Operators {
  private Operators() {}

  public static Object add(Object a, Object b) {
    if (a instanceof String text) {
      return text.concat(Values.print(b));
    } else if (a instanceof Array left && b instanceof Array right) {
      return left.copy(Math.addExact(left.size(), right.size())).appendAll(right);
    } else if (areFloats(a, b)) {
      return toFloat(a) + toFloat(b);
    }
    return Integers.add(toInteger(a), toInteger(b));
  }

  /** A sum that replaces {@code a}, so that an array can grow in place. */
  public static Object accumulate(Object a, Object b) {
    return a instanceof Array left && b instanceof Array right
        ? left.writable().appendAll(right)
        : add(a, b);
  }

  public static Object subtract(Object a, Object b) {
    if (areFloats(a, b)) {
      return toFloat(a) - toFloat(b);
    }
    return Integers.subtract(toInteger(a), toInteger(b));
  }

  public static Object multiply(Object a, Object b) {
    if (areFloats(a, b)) {
      return toFloat(a) * toFloat(b);
    }
    return Integers.multiply(toInteger(a), toInteger(b));
  }

  public static Object divide(Object a, Object b) {
    if (areFloats(a, b)) {
      return toFloat(a) / toFloat(b);
    }
    return Integers.divide(toInteger(a), toInteger(b));
  }

  public static Object remainder(Object a, Object b) {
    if (areFloats(a, b)) {
      return floatRemainder(toFloat(a), toFloat(b));
    }
    return Integers.remainder(toInteger(a), toInteger(b));
  }

  public static double floatRemainder(double a, double b) {
    return a % b;
  }

  public static Object negate(Object a) {
    if (a instanceof Double number) {
      return -number;
    }
    return -toInteger(a);
  }

  public static boolean equal(Object a, Object b) {
    if (a instanceof Array left && b instanceof Array right) {
      return left.size() == right.size()
          && IntStream.range(0, left.size()).allMatch(i -> equal(left.get(i), right.get(i)));
    }
    return a instanceof Double x && b instanceof Double y ? (double) x == (double) y : a.equals(b);
  }

  public static boolean less(Object a, Object b, boolean orEqual) {
    if (areFloats(a, b)) {
      return orEqual ? toFloat(a) <= toFloat(b) : toFloat(a) < toFloat(b);
    }
    int order =
        a instanceof String x && b instanceof String y
            ? Arrays.compare(x.codePoints().toArray(), y.codePoints().toArray())
            : Long.compare(toInteger(a), toInteger(b));
    return orEqual ? order <= 0 : order < 0;
  }

  public static Object index(Object subject, Object index) {
    if (subject instanceof Array array && index instanceof Long at) {
      return array.get(at);
    } else if (subject instanceof String text
        && index instanceof Long at
        && at >= 0
        && at < Values.length(text)) {
      return Character.toString(text.codePointAt(text.offsetByCodePoints(0, at.intValue())));
    }
    return None.NONE;
  }

  /** The value that the variable holding {@code subject} is to have afterwards. */
  public static Object setIndex(Object subject, Object index, Object element) {
    return subject instanceof Array array && index instanceof Long at
        ? array.with(at, element)
        : subject;
  }

  private static boolean areFloats(Object a, Object b) {
    return a instanceof Double ? b instanceof Number : b instanceof Double && a instanceof Long;
  }
}
