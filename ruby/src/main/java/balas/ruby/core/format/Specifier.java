package balas.ruby.core.format;

/** The flags, width and precision of one {@code %} directive. */
final class Specifier {
  static final int ABSENT = -1;

  boolean alternate;
  boolean leftAligned;
  boolean plus;
  boolean space;
  boolean zeros;
  int width = ABSENT;
  int precision = ABSENT;
  boolean precisionSeen;

  boolean isPlain() {
    return !(alternate || leftAligned || plus || space || zeros || precisionSeen)
        && width == ABSENT;
  }

  String sign(boolean negative) {
    return negative ? "-" : plus ? "+" : space ? " " : "";
  }

  /** Brings a number to the width, with {@code fill} after its prefix if the 0 flag applies. */
  String padNumber(String prefix, char fill, String digits) {
    int missing = width - prefix.length() - digits.length();
    return missing > 0 && zeros && !leftAligned
        ? prefix + String.valueOf(fill).repeat(missing) + digits
        : padWithSpaces(prefix.concat(digits));
  }

  String padWithSpaces(String text) {
    if (width <= text.length()) {
      return text;
    }
    String spaces = " ".repeat(width - text.length());
    return leftAligned ? text.concat(spaces) : spaces.concat(text);
  }
}
