package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Dispatch;

/** The part of {@code dig} that all collections share. */
public final class Digging {
  private static final RubySymbol DIG = RubySymbol.of("dig");

  private Digging() {}

  /** Goes on into {@code value} with the keys that remain. */
  public static Object into(Context ctx, Object value, Object[] keys) {
    if (keys.length == 0 || value == NIL) {
      return value;
    }
    Object found = Dispatch.callIfDefined(ctx, value, DIG, keys);
    if (found == null) {
      throw ctx.errors.typeError(ctx.classOf(value) + " does not have #dig method");
    }
    return found;
  }
}
