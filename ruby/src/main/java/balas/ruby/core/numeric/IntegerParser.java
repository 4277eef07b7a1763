package balas.ruby.core.numeric;

import balas.ruby.core.numeric.limbs.Digits;
import balas.ruby.core.numeric.limbs.Limbs;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Reads an Integer from text, for {@code Integer()}, {@code String#to_i} and their kin. */
public final class IntegerParser {
  /** So many digits fit a long in any base. */
  private static final int LONG_DIGITS = 12;

  private static final int LONG_DECIMALS = ShortDecimals.MOST_DIGITS;

  private IntegerParser() {}

  /**
   * A base of 0 or less lets a prefix such as "0x" decide, and otherwise means 10 or its negation.
   * A strict parse raises ArgumentError unless the whole string is a number; a lenient one reads
   * what it can.
   */
  public static Object parse(Context ctx, RubyString text, int base, boolean strict) {
    Object value = tryParse(ctx, text, base, strict);
    if (value != null) {
      return value;
    }
    for (int i = 0; i < text.length; i++) {
      if (text.byteAt(i) == 0) {
        throw ctx.errors.argumentError("string contains null byte");
      }
    }
    throw ctx.errors.argumentError("invalid value for Integer(): " + Values.inspect(ctx, text));
  }

  /** Null where {@link #parse} would find the text invalid. */
  public static @Nullable Object tryParse(Context ctx, RubyString text, int base, boolean strict) {
    long usual = base == 10 || base == 0 ? shortDecimal(text) : -1;
    if (usual >= 0) {
      return usual;
    }
    NumberScanner scanner = new NumberScanner(ctx, text);
    scanner.skipSpaces();
    boolean negative = scanner.sign();
    int prefixed = scanner.peek(0) == '0' ? baseOfPrefix(scanner.peek(1)) : 0;
    int radix = base;
    if (base <= 0) {
      boolean octal = scanner.peek(0) == '0' && scanner.peek(1) >= 0;
      radix = prefixed != 0 ? prefixed : octal ? 8 : base < -1 ? -base : 10;
    }
    if (radix < 2 || radix > 36) {
      throw ctx.errors.argumentError("invalid radix " + radix);
    }
    if (prefixed == radix) {
      scanner.position += 2;
    }
    String digits = scanner.digits(radix);
    if (strict && (digits.isEmpty() || !scanner.onlySpacesRemain())) {
      return null;
    }
    return fromDigits(digits, radix, negative);
  }

  /** Negative unless the text is just a few digits, with no zero before them. */
  private static long shortDecimal(RubyString text) {
    if (text.length == 0
        || text.length > LONG_DECIMALS
        || text.byteAt(0) == '0'
        || !text.encoding().isAsciiCompatible()) {
      return -1;
    }
    long value = 0;
    for (int at = 0; at < text.length; at++) {
      int digit = text.byteAt(at) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = 10 * value + digit;
    }
    return value;
  }

  /** The text is nothing but digits, and may be empty. */
  public static Object fromDigits(String digits, int radix, boolean negative) {
    if (digits.length() <= (radix <= 10 ? LONG_DECIMALS : LONG_DIGITS)) {
      long value = digits.isEmpty() ? 0 : Long.parseLong(digits, radix);
      return negative ? -value : value;
    }
    return Values.normalize(Limbs.toBig(Digits.in(radix).read(digits), negative));
  }

  private static int baseOfPrefix(int letter) {
    return switch (letter | 0x20) {
      case 'b' -> 2;
      case 'o' -> 8;
      case 'd' -> 10;
      case 'x' -> 16;
      default -> 0;
    };
  }
}
