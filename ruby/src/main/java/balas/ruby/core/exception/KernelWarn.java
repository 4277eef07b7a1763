package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Introspected;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;

/** {@code Kernel#warn}. */
@CoreModule("Kernel")
public final class KernelWarn {

  private KernelWarn() {}

  @Builtin(value = "warn", kind = Builtin.Kind.MODULE_FUNCTION)
  @Introspected({"rest msgs", "key uplevel", "key category"})
  public static void warn(Context ctx, Object self, Object[] messages, Keywords options) {
    options.allowOnly(ctx, "uplevel", "category");
    if (ctx.runtime.verbose == NIL) {
      return;
    }
    RubyArray lines = Convert.toAry(ctx, ctx.send(RubyArray.of(ctx, messages), "flatten"));
    if (lines.size == 0) {
      return;
    }
    RubyString text = RubyString.of(ctx, prefix(ctx, Values.orNil(options.get(ctx, "uplevel"))));
    for (Object message : lines.toArray()) {
      RubyString line = Values.asString(ctx, message);
      text.append(ctx, line);
      if (line.length == 0 || line.byteAt(line.length - 1) != '\n') {
        text.append(ctx, RubyString.ofAscii(ctx, "\n"));
      }
    }
    RubyModule warning = ctx.classes.named("Warning");
    Object category = Values.orNil(options.get(ctx, "category"));
    if (category != NIL) {
      category =
          Convert.convert(ctx, category, RubySymbol.class, "Symbol", RubySymbol.of("to_sym"));
      if (!WarningMethods.isEnabled(ctx, warning, category)) {
        return;
      }
    }
    if (self == warning) {
      // A Warning.warn that calls Kernel#warn must not come back to itself.
      WarningMethods.warn(ctx, self, text, Keywords.NONE);
    } else {
      Warnings.deliver(ctx, text, category);
    }
  }

  private static String prefix(Context ctx, Object uplevel) {
    if (uplevel == NIL) {
      return "";
    }
    long level = Convert.toLong(ctx, uplevel);
    if (level < 0) {
      throw ctx.errors.argumentError("negative level for uplevel option");
    }
    // The top of the stack mostly serves.
    for (long wanted : new long[] {Math.min(level, Integer.MAX_VALUE) + 1, Long.MAX_VALUE}) {
      long left = level;
      for (Backtrace.Location location : Backtraces.callers(ctx, wanted)) {
        if (!location.path().startsWith("<internal:") && left-- == 0) {
          return location.path() + ":" + location.line() + ": warning: ";
        }
      }
    }
    return "warning: ";
  }
}
