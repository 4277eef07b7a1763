package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;

/** Steps through the pieces that numbers are written with. */
final class NumberScanner {
  private final RubyString text;
  int position;

  NumberScanner(Context ctx, RubyString text) {
    checkEncoding(ctx, text);
    this.text = text;
  }

  static void checkEncoding(Context ctx, RubyString text) {
    if (!text.encoding().isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "ASCII incompatible encoding: " + text.encoding());
    }
  }

  /** The byte so far ahead, or -1 past the end. */
  int peek(int ahead) {
    return position + ahead < text.length ? text.byteAt(position + ahead) : -1;
  }

  /** Takes the next byte if it is one of {@code choices}. */
  boolean take(String choices) {
    boolean found = choices.indexOf(peek(0)) >= 0;
    position += found ? 1 : 0;
    return found;
  }

  void skipSpaces() {
    while (peek(0) == ' ' || (peek(0) >= '\t' && peek(0) <= '\r')) {
      position++;
    }
  }

  boolean onlySpacesRemain() {
    skipSpaces();
    return peek(0) < 0;
  }

  /** Takes an optional sign, and tells whether it was a minus. */
  boolean sign() {
    return !take("+") && take("-");
  }

  boolean isDigit(int ahead, int radix) {
    int next = peek(ahead);
    return next <= '9'
        ? next >= '0' && next - '0' < radix
        : next < 0x80 && Character.digit(next, radix) >= 0;
  }

  /** Takes a run of digits, dropping single underscores between them. May be empty. */
  String digits(int radix) {
    int from = position;
    boolean parted = false;
    while (isDigit(0, radix)) {
      position++;
      if (peek(0) == '_' && isDigit(1, radix)) {
        position++;
        parted = true;
      }
    }
    String run =
        new String(text.bytes(), text.start + from, position - from, StandardCharsets.ISO_8859_1);
    return parted ? run.replace("_", "") : run;
  }

  /** Takes one of {@code markers} and a signed number, and returns that; or else "". */
  String exponent(String markers) {
    int before = position;
    if (take(markers)) {
      String sign = sign() ? "-" : "";
      if (isDigit(0, 10)) {
        return sign + digits(10);
      }
    }
    position = before;
    return "";
  }
}
