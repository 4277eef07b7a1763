package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;

/** The module Warning, through which all warnings pass. */
@CoreModule("Warning")
public final class WarningMethods {
  private WarningMethods() {}

  @Builtin("warn")
  public static void warn(Context ctx, Object self, Object message, Keywords options) {
    Object category = Values.orNil(options.allowOnly(ctx, "category").get(ctx, "category"));
    if (!(message instanceof RubyString text)) {
      throw ctx.errors.wrongType(message, "String");
    } else if (!text.encoding().isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "ASCII incompatible encoding: " + text.encoding());
    } else if (category == NIL || isEnabled(ctx, self, category)) {
      ctx.send(ctx.runtime.globals.get("$stderr").get(ctx, null), "write", text);
    }
  }

  @Builtin(value = "[]", kind = Builtin.Kind.SINGLETON)
  public static boolean isEnabled(Context ctx, Object self, Object category) {
    return Boolean.TRUE.equals(switches(ctx).get(checkedName(ctx, category)));
  }

  @Builtin(value = "[]=", kind = Builtin.Kind.SINGLETON)
  public static Object setEnabled(Context ctx, Object self, Object category, Object enabled) {
    switches(ctx).put(checkedName(ctx, category), Values.isTruthy(enabled));
    return enabled;
  }

  @Builtin(value = "categories", kind = Builtin.Kind.SINGLETON)
  public static RubyArray categories(Context ctx, Object self) {
    return RubyArray.copyOf(ctx, switches(ctx).keySet().stream().map(RubySymbol::of).toList());
  }

  private static String checkedName(Context ctx, Object category) {
    if (!(category instanceof RubySymbol symbol)) {
      throw ctx.errors.wrongType(category, "Symbol");
    } else if (!switches(ctx).containsKey(symbol.name)) {
      throw ctx.errors.argumentError("unknown category: " + symbol);
    }
    return symbol.name;
  }

  private static Map<String, Boolean> switches(Context ctx) {
    return ExceptionSettings.of(ctx.runtime).warningCategories;
  }
}
