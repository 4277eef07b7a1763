package balas.ruby.stdlib.bigdecimal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.value.RubyHash;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Rounds BigDecimals to a number of places, and turns them into other numbers. */
@CoreModule("BigDecimal")
public final class DecimalRounding {
  private DecimalRounding() {}

  private static RubyDecimal toPlaces(
      Context ctx, RubyDecimal self, int places, RoundingMode mode) {
    if (!self.isOrdinary() || places >= self.value.scale()) {
      return self;
    } else if (places < -RubyDecimal.EXPONENT_LIMIT) {
      return RubyDecimal.special(ctx, 0 * self.standIn);
    }
    // All values far below the last place round alike, and a near one is cheaper to divide.
    BigDecimal value =
        self.exponent() < -places - 1
            ? BigDecimal.valueOf(self.value.signum(), places + 2)
            : self.value;
    return RubyDecimal.of(ctx, value.setScale(places, mode), self.standIn);
  }

  private static Object cut(
      Context ctx, RubyDecimal self, @Nullable Object places, RoundingMode mode) {
    if (places != null) {
      return toPlaces(ctx, self, Convert.toInt(ctx, places), mode);
    }
    RubyDecimal whole = toPlaces(ctx, self, 0, mode);
    RubyDecimal.checkExpansion(ctx, whole.exponent());
    return Values.normalize(whole.requireFinite(ctx).toBigInteger());
  }

  @Builtin("round")
  public static Object round(
      Context ctx, RubyDecimal self, @Nullable Object places, @Nullable Object mode) {
    if (places instanceof RubyHash options && mode == null) {
      return toPlaces(ctx, self, 0, halfMode(ctx, options));
    }
    int count = places == null ? 0 : Convert.toInt(ctx, places);
    if (mode != null) {
      RoundingMode chosen =
          mode instanceof RubyHash options
              ? halfMode(ctx, options)
              : DecimalModes.rounding(ctx, mode);
      return toPlaces(ctx, self, count, chosen);
    }
    RubyDecimal rounded = toPlaces(ctx, self, count, DecimalModes.of(ctx).rounding);
    return count < 1 ? toInteger(ctx, rounded) : rounded;
  }

  private static RoundingMode halfMode(Context ctx, RubyHash options) {
    Object half = Values.orNil(options.get(ctx, RubySymbol.of("half")));
    if (half == NIL) {
      return DecimalModes.of(ctx).rounding;
    }
    String name = Values.asString(ctx, half).toString();
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "up" -> RoundingMode.HALF_UP;
      case "down" -> RoundingMode.HALF_DOWN;
      case "even" -> RoundingMode.HALF_EVEN;
      default -> throw ctx.errors.argumentError("invalid rounding mode (" + name + ")");
    };
  }

  @Builtin("floor")
  public static Object floor(Context ctx, RubyDecimal self, @Nullable Object places) {
    return cut(ctx, self, places, RoundingMode.FLOOR);
  }

  @Builtin("ceil")
  public static Object ceil(Context ctx, RubyDecimal self, @Nullable Object places) {
    return cut(ctx, self, places, RoundingMode.CEILING);
  }

  @Builtin("truncate")
  public static Object truncate(Context ctx, RubyDecimal self, @Nullable Object places) {
    return cut(ctx, self, places, RoundingMode.DOWN);
  }

  @Builtin({"to_i", "to_int"})
  public static Object toInteger(Context ctx, RubyDecimal self) {
    return cut(ctx, self, null, RoundingMode.DOWN);
  }

  @Builtin("fix")
  public static RubyDecimal wholePart(Context ctx, RubyDecimal self) {
    return toPlaces(ctx, self, 0, RoundingMode.DOWN);
  }

  @Builtin("frac")
  public static RubyDecimal fractionalPart(Context ctx, RubyDecimal self) {
    return self.exponent() <= 0
        ? self
        : RubyDecimal.of(ctx, self.value.subtract(wholePart(ctx, self).value), self.standIn);
  }

  @Builtin("to_f")
  public static double toFloat(Context ctx, RubyDecimal self) {
    if (!self.isOrdinary()) {
      return self.standIn;
    }
    double real = self.value.doubleValue();
    int flag = real == 0 ? DecimalModes.RAISE_UNDERFLOW : DecimalModes.RAISE_INFINITY;
    if ((real == 0 || Double.isInfinite(real)) && (DecimalModes.of(ctx).exceptions & flag) != 0) {
      throw ctx.errors.raise(ErrorClass.FLOAT_DOMAIN_ERROR, "BigDecimal to Float conversion");
    }
    return real;
  }

  @Builtin("to_r")
  public static RubyRational toRational(Context ctx, RubyDecimal self) {
    RubyDecimal.checkExpansion(ctx, self.exponent());
    int places = Math.max(self.requireFinite(ctx).scale(), 0);
    return RubyRational.of(
        ctx,
        Values.normalize(self.value.scaleByPowerOfTen(places).toBigInteger()),
        Integers.power(ctx, 10L, (long) places));
  }
}
