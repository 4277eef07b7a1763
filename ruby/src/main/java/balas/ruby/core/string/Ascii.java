package balas.ruby.core.string;

/** Classes of ASCII characters. Any other code is in none of them. */
public final class Ascii {
  private Ascii() {}

  public static boolean isDigit(int code) {
    return code >= '0' && code <= '9';
  }

  public static boolean isUpper(int code) {
    return code >= 'A' && code <= 'Z';
  }

  public static boolean isLower(int code) {
    return code >= 'a' && code <= 'z';
  }

  public static boolean isLetter(int code) {
    return isUpper(code) || isLower(code);
  }

  public static boolean isSpace(int code) {
    return code == ' ' || (code >= '\t' && code <= '\r');
  }

  public static int toLower(int code) {
    return isUpper(code) ? code + ('a' - 'A') : code;
  }
}
