package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Reads a Float from text, for {@code Float()} and {@code String#to_f}. */
public final class FloatParser {
  private FloatParser() {}

  /**
   * A strict parse raises ArgumentError unless the whole string is a number; a lenient one reads
   * what it can.
   */
  public static double parse(Context ctx, RubyString text, boolean strict) {
    Double value = tryParse(ctx, text, strict);
    if (value != null) {
      return value;
    }
    throw ctx.errors.argumentError(
        text.toString().indexOf(0) >= 0
            ? "string for Float contains null byte"
            : "invalid value for Float(): " + Values.inspect(ctx, text));
  }

  /** Null where {@link #parse} would raise ArgumentError. */
  public static @Nullable Double tryParse(Context ctx, RubyString text, boolean strict) {
    NumberScanner scanner = new NumberScanner(ctx, text);
    scanner.skipSpaces();
    boolean negative = scanner.sign();
    boolean hex = strict && scanner.peek(0) == '0' && (scanner.peek(1) | 0x20) == 'x';
    scanner.position += hex ? 2 : 0;
    Double magnitude = magnitude(scanner, hex);
    if (strict && (magnitude == null || !scanner.onlySpacesRemain())) {
      return null;
    } else if (magnitude == null) {
      return 0.0;
    } else if (magnitude.isInfinite()) {
      Warnings.verbose(ctx, "Float " + text.toString().strip() + " out of range");
    }
    return negative ? -magnitude : magnitude;
  }

  /** Takes a few digits, perhaps with a point among them. NaN if the number has any other form. */
  private static double shortDecimal(NumberScanner scanner) {
    long digits = 0;
    int count = 0;
    int point = -1;
    int ahead = 0;
    for (; count <= ShortDecimals.MOST_DIGITS; ahead++) {
      if (scanner.isDigit(ahead, 10)) {
        digits = 10 * digits + scanner.peek(ahead) - '0';
        count++;
      } else if (point < 0
          && count > 0
          && scanner.peek(ahead) == '.'
          && scanner.isDigit(ahead + 1, 10)) {
        point = count;
      } else {
        break;
      }
    }
    if (count == 0
        || count > ShortDecimals.MOST_DIGITS
        || "._eE".indexOf(scanner.peek(ahead)) >= 0) {
      return Double.NaN;
    }
    scanner.position += ahead;
    return ShortDecimals.toDouble(digits, point < 0 ? 0 : count - point);
  }

  /** An unsigned number, or null if none starts here. */
  static @Nullable Double magnitude(NumberScanner scanner, boolean hex) {
    double usual = hex ? Double.NaN : shortDecimal(scanner);
    if (!Double.isNaN(usual)) {
      return usual;
    }
    int radix = hex ? 16 : 10;
    String whole = scanner.digits(radix);
    String fraction = scanner.take(".") ? scanner.digits(radix) : "";
    if (whole.isEmpty() && fraction.isEmpty()) {
      return null;
    }
    String exponent = scanner.exponent(hex ? "pP" : "eE");
    String scale = (hex ? "p" : "e") + (exponent.isEmpty() ? "0" : exponent);
    return Double.parseDouble((hex ? "0x" : "") + whole + "." + fraction + scale);
  }
}
