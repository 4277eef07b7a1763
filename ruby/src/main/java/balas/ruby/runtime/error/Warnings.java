package balas.ruby.runtime.error;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Prints warnings through {@code Warning.warn}, as far as {@code $VERBOSE} allows. */
public final class Warnings {
  private Warnings() {}

  public static void warn(Context ctx, String message) {
    if (ctx.runtime.verbose != NIL) {
      warnAt(ctx, Backtrace.currentLocation(ctx), message);
    }
  }

  /** Only under {@code -w}. */
  public static void verbose(Context ctx, String message) {
    if (Values.isTruthy(ctx.runtime.verbose)) {
      warn(ctx, message);
    }
  }

  /** Only if {@code Warning[:deprecated]} is set. */
  public static void deprecated(Context ctx, String message) {
    inCategory(ctx, "deprecated", message);
  }

  public static boolean isEnabled(Context ctx, String category) {
    return ctx.runtime.verbose != NIL
        && ctx.runtime.warningCategories.getOrDefault(category, false);
  }

  /** Only if {@code Warning[category]} is set. */
  public static void inCategory(Context ctx, String category, String message) {
    if (isEnabled(ctx, category)) {
      deliver(ctx, line(ctx, Backtrace.currentLocation(ctx), message), RubySymbol.of(category));
    }
  }

  public static void warnAt(Context ctx, @Nullable SourceLocation location, String message) {
    if (ctx.runtime.verbose != NIL) {
      ctx.send(ctx.classes.defined(ctx, "Warning"), "warn", line(ctx, location, message));
    }
  }

  /** Calls {@code Warning.warn}, with the category unless a program's version takes none. */
  public static void deliver(Context ctx, RubyString text, Object category) {
    Object warning = ctx.classes.defined(ctx, "Warning");
    RubyMethod handler = Dispatch.find(ctx, warning, RubySymbol.of("warn"));
    if (handler.arity() == 1) {
      handler.call1(ctx, warning, null, text);
    } else {
      RubyHash keywords = RubyHash.create(ctx);
      keywords.put(ctx, RubySymbol.of("category"), category);
      handler.callN(ctx, warning, null, new Object[] {text, keywords}, true);
    }
  }

  private static RubyString line(Context ctx, @Nullable SourceLocation location, String message) {
    return RubyString.of(
        ctx, (location == null ? "" : location + ": ") + "warning: " + message + "\n");
  }
}
