package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A Rational as text, rounded, or as another kind of number. */
@CoreModule("Rational")
public final class RationalConversion {
  private RationalConversion() {}

  @Builtin(value = "numerator", effect = Effect.READS)
  public static Object numerator(RubyRational self) {
    return self.numerator;
  }

  @Builtin(value = "denominator", effect = Effect.READS)
  public static Object denominator(RubyRational self) {
    return self.denominator;
  }

  @Builtin("to_s")
  public static RubyString text(Context ctx, RubyRational self) {
    return RubyString.ofAscii(ctx, self.toString());
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyRational self) {
    return RubyString.ofAscii(ctx, "(" + self + ")");
  }

  @Builtin("to_f")
  public static double toFloat(RubyRational self) {
    return self.toDouble();
  }

  @Builtin("to_i")
  public static Object toInteger(Context ctx, RubyRational self) {
    return truncate(ctx, self, null);
  }

  @Builtin("to_r")
  public static Object toRational(Object self) {
    return self;
  }

  @Builtin("floor")
  public static Object floor(Context ctx, RubyRational self, @Nullable Object digits) {
    return Rounding.ofRational(ctx, self, places(ctx, digits), RoundingMode.FLOOR);
  }

  @Builtin("ceil")
  public static Object ceiling(Context ctx, RubyRational self, @Nullable Object digits) {
    return Rounding.ofRational(ctx, self, places(ctx, digits), RoundingMode.CEILING);
  }

  @Builtin("truncate")
  public static Object truncate(Context ctx, RubyRational self, @Nullable Object digits) {
    return Rounding.ofRational(ctx, self, places(ctx, digits), RoundingMode.DOWN);
  }

  @Builtin("round")
  public static Object round(
      Context ctx, RubyRational self, @Nullable Object digits, Keywords options) {
    RoundingMode mode = Rounding.mode(ctx, options);
    return Rounding.ofRational(ctx, self, places(ctx, digits), mode);
  }

  private static int places(Context ctx, @Nullable Object digits) {
    if (digits != null && !Values.isInteger(digits)) {
      throw ctx.errors.typeError("not an integer");
    }
    return Rounding.digits(ctx, digits);
  }

  @Builtin("rationalize")
  public static RubyRational rationalize(
      Context ctx, RubyRational self, @Nullable Object tolerance) {
    if (tolerance == null) {
      return self;
    } else if (self.signum() < 0) {
      return RationalArithmetic.negate(
          ctx, rationalize(ctx, RationalArithmetic.negate(ctx, self), tolerance));
    }
    RubyRational margin = NumberConversions.toRational(ctx, ctx.send(tolerance, "abs"));
    return margin.signum() == 0
        ? self
        : simplestBetween(
            ctx,
            RationalArithmetic.sum(ctx, self, RationalArithmetic.negate(ctx, margin)),
            RationalArithmetic.sum(ctx, self, margin));
  }

  /** Follows the continued fractions of both ends for as long as they agree. */
  private static RubyRational simplestBetween(Context ctx, RubyRational from, RubyRational to) {
    RubyRational low = from;
    RubyRational high = to;
    Deque<Object> terms = new ArrayDeque<>();
    Object last = ceiling(ctx, low, null);
    while (Comparisons.compare(ctx, high, last) <= 0) {
      Object term = Integers.subtract(last, 1L);
      terms.push(term);
      RubyRational nextHigh = inverseOfRest(ctx, low, term);
      low = inverseOfRest(ctx, high, term);
      high = nextHigh;
      last = ceiling(ctx, low, null);
    }
    Object numerator = last;
    Object denominator = 1L;
    for (Object term : terms) {
      Object next = Integers.add(Integers.multiply(term, numerator), denominator);
      denominator = numerator;
      numerator = next;
    }
    return RubyRational.of(ctx, numerator, denominator);
  }

  private static RubyRational inverseOfRest(Context ctx, RubyRational value, Object whole) {
    return RubyRational.reduced(
        ctx,
        value.denominator,
        Integers.subtract(value.numerator, Integers.multiply(whole, value.denominator)));
  }

  @Builtin(value = "marshal_dump", kind = Builtin.Kind.PRIVATE)
  public static RubyArray dump(Context ctx, RubyRational self) {
    return RubyArray.of(ctx, self.numerator, self.denominator);
  }
}
