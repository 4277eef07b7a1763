package balas.crowny.value;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Conversions between values. */
public final class Values {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");

  private Values() {}

  /** The sign of the trit that the value counts as. */
  public static long truth(Object value) {
    return switch (value) {
      case Trit trit -> trit.sign();
      case Long integer -> Long.signum(integer);
      case Double number -> number > 0 ? 1 : number == 0 ? 0 : -1;
      default -> length(value) > 0 ? 1 : -1;
    };
  }

  public static long length(Object value) {
    return value instanceof Array array
        ? array.size()
        : value instanceof String text ? text.codePointCount(0, text.length()) : 0;
  }

  public static long toInteger(Object value) {
    return switch (value) {
      case Long integer -> integer;
      case Double number -> Integers.wrap(number.longValue());
      case Trit trit -> trit.sign();
      case String text -> parseInteger(text);
      default -> 0;
    };
  }

  private static long parseInteger(String text) {
    try {
      return Integers.wrap(Long.parseLong(text));
    } catch (NumberFormatException e) {
      return 0;
    }
  }

  public static double toFloat(Object value) {
    return switch (value) {
      case Double number -> number;
      case String text -> DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : 0;
      default -> (double) toInteger(value);
    };
  }

  public static String print(Object value) {
    if (!(value instanceof Double number)) {
      return value.toString();
    } else if (number.isNaN()) {
      return "NaN";
    } else if (number.isInfinite()) {
      return number > 0 ? "inf" : "-inf";
    }
    return number.equals(-0.0)
        ? "-0"
        : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static String typeName(Object value) {
    return switch (value) {
      case Long _ -> "정수";
      case Double _ -> "실수";
      case String _ -> "문자열";
      case Trit _ -> "트릿";
      case Array _ -> "배열";
      default -> "없음";
    };
  }
}
