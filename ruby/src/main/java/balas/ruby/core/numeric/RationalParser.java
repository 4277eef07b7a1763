package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a Rational from text, for {@code Rational()} and {@code String#to_r}. */
@CoreModule("String")
public final class RationalParser {
  private RationalParser() {}

  @Builtin("to_r")
  public static RubyRational toRational(Context ctx, RubyString self) {
    return parse(ctx, self, false);
  }

  /** A strict parse raises ArgumentError unless the whole string is a number. */
  static RubyRational parse(Context ctx, RubyString text, boolean strict) {
    NumberScanner scanner = new NumberScanner(ctx, text);
    scanner.skipSpaces();
    boolean negative = scanner.sign();
    RubyRational value = decimal(ctx, scanner);
    if (value != null && scanner.peek(0) == '/' && scanner.isDigit(1, 10)) {
      scanner.position++;
      Object divisor = Objects.requireNonNull(decimal(ctx, scanner));
      value = (RubyRational) RationalArithmetic.divide(ctx, value, divisor);
    }
    if (strict && (value == null || !scanner.onlySpacesRemain())) {
      throw NumberConversions.invalidText(ctx, text);
    } else if (value == null) {
      return RubyRational.reduced(ctx, 0L, 1L);
    }
    return negative ? RationalArithmetic.negate(ctx, value) : value;
  }

  /** The exact value of an unsigned decimal number, or null if none starts here. */
  static @Nullable RubyRational decimal(Context ctx, NumberScanner scanner) {
    String whole = scanner.digits(10);
    String fraction = scanner.take(".") ? scanner.digits(10) : "";
    if (whole.isEmpty() && fraction.isEmpty()) {
      return null;
    }
    Object digits = IntegerParser.fromDigits(whole + fraction, 10, false);
    String written = scanner.exponent("eE");
    Object exponent =
        Integers.subtract(
            IntegerParser.fromDigits(written.replace("-", ""), 10, written.startsWith("-")),
            (long) fraction.length());
    Object scale = Integers.is(digits, 0) ? 1L : Integers.power(ctx, 10L, Integers.abs(exponent));
    return Integers.signum(exponent) < 0
        ? RubyRational.of(ctx, digits, scale)
        : RubyRational.reduced(ctx, Integers.multiply(digits, scale), 1L);
  }
}
