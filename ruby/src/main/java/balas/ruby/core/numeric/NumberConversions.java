package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code Integer()}, {@code Float()}, {@code Rational()} and {@code Complex()}. */
@CoreModule("Kernel")
public final class NumberConversions {
  private NumberConversions() {}

  @Builtin(value = "Integer", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object integer(
      Context ctx, Object self, Object value, @Nullable Object base, Keywords options) {
    Object radix = base == null ? null : IntegerConversion.tryConvert(ctx, self, base);
    if (base != null && base != NIL && radix == null) {
      radix = Convert.toInteger(ctx, base);
    }
    int chosen = radix == null || radix == NIL ? 0 : Convert.toInt(ctx, radix);
    if (raises(ctx, options)) {
      return toIntegerInBase(ctx, value, chosen);
    } else if (value instanceof RubyString text) {
      return IntegerParser.tryParse(ctx, text, chosen, true);
    }
    return orNull(ctx, () -> toIntegerInBase(ctx, value, chosen));
  }

  /** As {@code Integer(value)}. */
  public static Object toInteger(Context ctx, Object value) {
    if (Values.isInteger(value)) {
      return value;
    } else if (value instanceof Double number) {
      return Integers.fromDouble(ctx, number);
    } else if (value instanceof RubyString text) {
      return IntegerParser.parse(ctx, text, 0, true);
    } else if (value == NIL) {
      throw inconvertible(ctx, value, "Integer");
    }
    Object implicit = orNull(ctx, () -> Dispatch.callIfDefined(ctx, value, Names.TO_INT));
    if (implicit != null && Values.isInteger(implicit)) {
      return implicit;
    }
    RubyString text = Convert.tryStr(ctx, value);
    if (text != null) {
      return toInteger(ctx, text);
    }
    Number explicit = convert(ctx, value, Number.class, "Integer", Operators.TO_I);
    if (explicit instanceof Double) {
      throw Convert.badConversion(ctx, value, "Integer", Operators.TO_I, explicit);
    }
    return explicit;
  }

  private static Object toIntegerInBase(Context ctx, Object value, int base) {
    if (base == 0) {
      return toInteger(ctx, value);
    }
    RubyString text = Convert.tryStr(ctx, value);
    if (text == null) {
      throw ctx.errors.argumentError("base specified for non string value");
    }
    return IntegerParser.parse(ctx, text, base, true);
  }

  @Builtin(value = "Float", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object floatValue(
      Context ctx, Object self, Object value, Keywords options) {
    if (raises(ctx, options)) {
      return value instanceof Double ? value : (Object) toFloat(ctx, value);
    }
    return value instanceof RubyString text
        ? FloatParser.tryParse(ctx, text, true)
        : orNull(ctx, () -> toFloat(ctx, value));
  }

  /** As {@code Float(value)}. */
  public static double toFloat(Context ctx, Object value) {
    if (value instanceof Number number) {
      return Floats.of(ctx, number);
    } else if (value == NIL) {
      throw inconvertible(ctx, value, "Float");
    }
    RubyString text = Convert.tryStr(ctx, value);
    return text != null
        ? FloatParser.parse(ctx, text, true)
        : convert(ctx, value, Double.class, "Float", Names.TO_F);
  }

  @Builtin(value = "Rational", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object rational(
      Context ctx, Object self, Object dividend, @Nullable Object divisor, Keywords options) {
    return raises(ctx, options)
        ? quotient(ctx, dividend, divisor)
        : orNull(ctx, () -> quotient(ctx, dividend, divisor));
  }

  private static Object quotient(Context ctx, Object dividend, @Nullable Object divisor) {
    if (divisor != null && Values.isInteger(dividend) && Values.isInteger(divisor)) {
      return RubyRational.of(ctx, dividend, divisor);
    } else if (dividend == NIL || divisor == NIL) {
      throw inconvertible(ctx, NIL, "Rational");
    }
    Object above = rationalOperand(ctx, dividend);
    if (divisor == null) {
      return toRational(ctx, above);
    }
    Object below = rationalOperand(ctx, divisor);
    if (!Numbers.isNumeric(ctx, above)) {
      above = toRational(ctx, above);
    }
    if (!Numbers.isNumeric(ctx, below)) {
      below = toRational(ctx, below);
    }
    Object numeric = above;
    Object exact = orNull(ctx, () -> toRational(ctx, numeric));
    return ctx.send(exact != null ? exact : above, Operators.DIVIDE, below);
  }

  private static Object rationalOperand(Context ctx, Object operand) {
    Object value = RubyComplex.simplify(ctx, operand);
    if (value instanceof Double number) {
      return RubyRational.of(ctx, number);
    } else if (Numbers.isNumeric(ctx, value)) {
      return value;
    }
    Object integer = orNull(ctx, () -> IntegerConversion.tryConvert(ctx, NIL, value));
    if (integer != null && integer != NIL) {
      return integer;
    }
    RubyString text = Convert.tryStr(ctx, value);
    return text == null ? value : RationalParser.parse(ctx, text, true);
  }

  /** Converts by {@code to_r}. */
  static RubyRational toRational(Context ctx, Object value) {
    RubyRational exact = RubyRational.ofExact(ctx, value);
    return exact != null
        ? exact
        : convert(ctx, value, RubyRational.class, "Rational", Operators.TO_R);
  }

  @Builtin(value = "Complex", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object complex(
      Context ctx, Object self, Object real, @Nullable Object imaginary, Keywords options) {
    if (raises(ctx, options)) {
      return combine(ctx, real, imaginary);
    } else if (real instanceof RubyString text) {
      // A wrong encoding is an error even here.
      NumberScanner.checkEncoding(ctx, text);
    } else if (imaginary != null && Numbers.isBuiltinReal(imaginary) && real != NIL) {
      return combine(ctx, real, imaginary);
    }
    return orNull(ctx, () -> combine(ctx, real, imaginary));
  }

  private static Object combine(Context ctx, Object first, @Nullable Object second) {
    if (second != null && Numbers.isBuiltinReal(first) && Numbers.isBuiltinReal(second)) {
      return RubyComplex.of(ctx, first, second);
    } else if (first == NIL || second == NIL) {
      throw inconvertible(ctx, NIL, "Complex");
    } else if (first instanceof RubyComplex && second == null) {
      return first;
    }
    Object real = complexOperand(ctx, first);
    if (second == null) {
      if (!Numbers.isNumeric(ctx, real)) {
        return convert(ctx, real, RubyComplex.class, "Complex", RubySymbol.of("to_c"));
      }
      return Numbers.isReal(ctx, real) ? RubyComplex.of(ctx, real, 0L) : real;
    }
    Object imaginary = complexOperand(ctx, second);
    if (real instanceof RubyComplex && Integers.is(imaginary, 0)) {
      return real;
    } else if (!Numbers.isNumeric(ctx, real) || !Numbers.isNumeric(ctx, imaginary)) {
      throw ctx.errors.typeError("not a real");
    }
    return Numbers.isReal(ctx, real) && Numbers.isReal(ctx, imaginary)
        ? RubyComplex.of(ctx, real, imaginary)
        : Numbers.add(ctx, real, Numbers.multiply(ctx, imaginary, RubyComplex.of(ctx, 0L, 1L)));
  }

  private static Object complexOperand(Context ctx, Object value) {
    return RubyComplex.simplify(
        ctx, value instanceof RubyString text ? ComplexParser.parseStrictly(ctx, text) : value);
  }

  /** An explicit conversion, such as by {@code to_f}. */
  static <T> T convert(Context ctx, Object value, Class<T> type, String name, RubySymbol method) {
    Object result = Dispatch.callIfDefined(ctx, value, method);
    if (result == null) {
      throw inconvertible(ctx, value, name);
    } else if (!type.isInstance(result)) {
      throw Convert.badConversion(ctx, value, name, method, result);
    }
    return type.cast(result);
  }

  static RaiseException invalidText(Context ctx, RubyString text) {
    return ctx.errors.argumentError(
        text.toString().indexOf(0) >= 0
            ? "string contains null byte"
            : "invalid value for convert(): " + Values.inspect(ctx, text));
  }

  private static RaiseException inconvertible(Context ctx, Object value, String name) {
    return ctx.errors.typeError("can't convert " + Values.typeName(ctx, value) + " into " + name);
  }

  private static boolean raises(Context ctx, Keywords options) {
    Object flag = options.allowOnly(ctx, "exception").get(ctx, "exception");
    if (flag != null && !(flag instanceof Boolean)) {
      throw ctx.errors.argumentError(
          "expected true or false as exception: " + Values.inspect(ctx, flag));
    }
    return !Boolean.FALSE.equals(flag);
  }

  private static @Nullable Object orNull(Context ctx, Supplier<@Nullable Object> conversion) {
    Object handled = ctx.currentException;
    try {
      return conversion.get();
    } catch (RaiseException failed) {
      ctx.currentException = handled;
      return null;
    }
  }
}
