package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a Complex from text, for {@code Complex()} and {@code String#to_c}. */
@CoreModule("String")
public final class ComplexParser {
  private static final String IMAGINARY_UNITS = "iIjJ";

  private final Context ctx;
  private final NumberScanner scanner;

  /** Whether the text held nothing that had to be passed over. */
  private boolean wellFormed;

  private ComplexParser(Context ctx, RubyString text) {
    this.ctx = ctx;
    this.scanner = new NumberScanner(ctx, text);
  }

  @Builtin("to_c")
  public static RubyComplex toComplex(Context ctx, RubyString self) {
    return new ComplexParser(ctx, self).read();
  }

  /** Raises ArgumentError unless the whole string is a number. */
  static RubyComplex parseStrictly(Context ctx, RubyString text) {
    ComplexParser parser = new ComplexParser(ctx, text);
    RubyComplex value = parser.read();
    if (!parser.wellFormed || !parser.scanner.onlySpacesRemain()) {
      throw NumberConversions.invalidText(ctx, text);
    }
    return value;
  }

  private RubyComplex read() {
    scanner.skipSpaces();
    Object first = coefficient();
    if (first == null) {
      return RubyComplex.of(ctx, 0L, 0L);
    }
    wellFormed = true;
    if (scanner.take(IMAGINARY_UNITS)) {
      return RubyComplex.of(ctx, 0L, first);
    } else if (scanner.take("@")) {
      Object angle = number(scanner.sign());
      if (angle != null) {
        return ComplexPower.fromPolar(ctx, ctx.core(CoreClass.COMPLEX), first, angle);
      }
      wellFormed = false;
    } else if (scanner.peek(0) == '+' || scanner.peek(0) == '-') {
      Object second = coefficient();
      if (second != null && scanner.take(IMAGINARY_UNITS)) {
        return RubyComplex.of(ctx, first, second);
      }
      wellFormed = false;
    }
    return RubyComplex.of(ctx, first, 0L);
  }

  /** A signed number, which is 1 if the imaginary unit comes without one. */
  private @Nullable Object coefficient() {
    boolean negative = scanner.sign();
    if (IMAGINARY_UNITS.indexOf(scanner.peek(0)) >= 0) {
      return negative ? -1L : 1L;
    }
    return number(negative);
  }

  /** An Integer, a Float or a Rational, by how it is written. */
  private @Nullable Object number(boolean negative) {
    int start = scanner.position;
    String digits = scanner.digits(10);
    boolean inexact =
        (scanner.peek(0) == '.' && scanner.isDigit(1, 10)) || !scanner.exponent("eE").isEmpty();
    Object value = digits.isEmpty() ? null : IntegerParser.fromDigits(digits, 10, false);
    if (inexact) {
      scanner.position = start;
      value = FloatParser.magnitude(scanner, false);
    }
    if (value != null && scanner.peek(0) == '/' && scanner.isDigit(1, 10)) {
      scanner.position = start;
      RubyRational dividend = Objects.requireNonNull(RationalParser.decimal(ctx, scanner));
      scanner.position++;
      Object divisor = IntegerParser.fromDigits(scanner.digits(10), 10, false);
      value = RationalArithmetic.divide(ctx, dividend, divisor);
    }
    return value != null && negative ? Numbers.negate(ctx, value) : value;
  }
}
