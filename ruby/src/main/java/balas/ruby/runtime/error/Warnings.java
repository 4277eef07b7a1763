package balas.ruby.runtime.error;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.SourceLocation;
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
    if (ctx.runtime.warningCategories.getOrDefault("deprecated", false)) {
      warn(ctx, message);
    }
  }

  public static void warnAt(Context ctx, @Nullable SourceLocation location, String message) {
    if (ctx.runtime.verbose != NIL) {
      String line = (location == null ? "" : location + ": ") + "warning: " + message + "\n";
      ctx.send(ctx.classes.defined(ctx, "Warning"), "warn", RubyString.of(ctx, line));
    }
  }
}
