package balas.ruby.stdlib.bigdecimal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** How a fiber wants results rounded, and which of them should raise. */
public final class DecimalModes {
  static final int RAISE_INFINITY = 1;
  static final int RAISE_NAN = 2;
  static final int RAISE_UNDERFLOW = 4;
  static final int RAISE_ZERO_DIVISION = 16;

  /** By the values of the constants ROUND_UP and so on, from 1. */
  private static final List<RoundingMode> ROUNDINGS =
      List.of(
          RoundingMode.UP,
          RoundingMode.DOWN,
          RoundingMode.HALF_UP,
          RoundingMode.HALF_DOWN,
          RoundingMode.CEILING,
          RoundingMode.FLOOR,
          RoundingMode.HALF_EVEN);

  int exceptions;
  RoundingMode rounding = RoundingMode.HALF_UP;

  /** Significant digits, or zero for all. */
  int limit;

  /** What one runtime keeps. */
  static final class Shared {
    final Shape shape;
    private final Map<Context, DecimalModes> byFiber = new WeakHashMap<>();

    private Shared(RubyRuntime runtime) {
      shape = ((RubyClass) runtime.classes.named("BigDecimal")).bareShape.frozen();
    }

    static Shared of(Context ctx) {
      return ctx.runtime.service(Shared.class, Shared::new);
    }
  }

  private DecimalModes() {}

  static DecimalModes of(Context ctx) {
    return Shared.of(ctx).byFiber.computeIfAbsent(ctx, unused -> new DecimalModes());
  }

  static RoundingMode rounding(Context ctx, Object mode) {
    if (mode instanceof RubySymbol symbol) {
      return switch (symbol.name) {
        case "up" -> RoundingMode.UP;
        case "down", "truncate" -> RoundingMode.DOWN;
        case "half_up", "default" -> RoundingMode.HALF_UP;
        case "half_down" -> RoundingMode.HALF_DOWN;
        case "half_even", "banker" -> RoundingMode.HALF_EVEN;
        case "ceiling", "ceil" -> RoundingMode.CEILING;
        case "floor" -> RoundingMode.FLOOR;
        default -> throw ctx.errors.argumentError("invalid rounding mode (" + mode + ")");
      };
    }
    long number = Convert.toLong(ctx, mode);
    if (number < 1 || number > ROUNDINGS.size()) {
      throw ctx.errors.argumentError("invalid rounding mode (" + number + ")");
    }
    return ROUNDINGS.get((int) number - 1);
  }

  // Each of these sets its mode unless given nil, and returns it.

  @Primitive("decimal_rounding")
  public static int changeRounding(Context ctx, Object mode) {
    DecimalModes modes = of(ctx);
    modes.rounding = mode == NIL ? modes.rounding : rounding(ctx, mode);
    return ROUNDINGS.indexOf(modes.rounding) + 1;
  }

  @Primitive("decimal_exceptions")
  public static int changeExceptions(Context ctx, Object flags) {
    DecimalModes modes = of(ctx);
    modes.exceptions = flags == NIL ? modes.exceptions : Convert.toInt(ctx, flags);
    return modes.exceptions;
  }

  @Primitive("decimal_limit")
  public static int changeLimit(Context ctx, Object digits) {
    DecimalModes modes = of(ctx);
    int limit = digits == NIL ? modes.limit : Convert.toInt(ctx, digits);
    if (limit < 0) {
      throw ctx.errors.argumentError("argument must be positive");
    }
    modes.limit = limit;
    return limit;
  }
}
