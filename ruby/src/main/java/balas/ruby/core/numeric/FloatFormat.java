package balas.ruby.core.numeric;

/** Writes a Float as Ruby does. */
public final class FloatFormat {
  private FloatFormat() {}

  /** The shortest text that reads back as {@code value}. */
  public static String toString(double value) {
    String java = Double.toString(value);
    int marker = java.indexOf('E');
    if (marker < 0) {
      return java;
    }
    String sign = value < 0 ? "-" : "";
    int exponent = Integer.parseInt(java, marker + 1, java.length(), 10);
    String digits = java.substring(sign.length(), marker).replace(".", "");
    if (digits.length() == 2 && Math.abs(value) < Double.MIN_NORMAL) {
      // Java always gives two digits, where the least values need only one.
      double single = Math.rint(Integer.parseInt(digits) / 10.0);
      if (Double.parseDouble((int) single + "e" + exponent) == Math.abs(value)) {
        digits = single == 10 ? "10" : (int) single + "0";
        exponent += single == 10 ? 1 : 0;
      }
    }
    if (exponent < -4 || exponent >= 16 || (exponent == 15 && digits.length() <= 16)) {
      String scale = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "");
      return sign + digits.charAt(0) + "." + digits.substring(1) + scale + Math.abs(exponent);
    }
    if (digits.endsWith("0")) {
      digits = digits.substring(0, digits.length() - 1);
    }
    int point = exponent + 1;
    if (point <= 0) {
      return sign + "0." + "0".repeat(-point) + digits;
    }
    return digits.length() > point
        ? sign + digits.substring(0, point) + "." + digits.substring(point)
        : sign + digits + "0".repeat(point - digits.length()) + ".0";
  }
}
