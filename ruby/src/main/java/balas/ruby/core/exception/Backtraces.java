package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.RangeBounds;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a captured stack into the arrays that programs see. */
@CoreModule("Kernel")
public final class Backtraces {
  static final RubySymbol BACKTRACE = RubySymbol.of("backtrace");

  private static final RubySymbol SET_BACKTRACE = RubySymbol.of("set_backtrace");

  /** So many levels are quicker to walk to than to take with the whole stack. */
  private static final int NEAR = 32;

  private Backtraces() {}

  @Builtin(value = "caller", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object caller(
      Context ctx, Object self, @Nullable Object start, @Nullable Object length) {
    List<Backtrace.Location> selected = selectCallers(ctx, start == null ? 1L : start, length);
    return selected == null ? NIL : toLines(ctx, selected);
  }

  @Builtin(value = "caller_locations", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object callerLocations(
      Context ctx, Object self, @Nullable Object start, @Nullable Object length) {
    List<Backtrace.Location> selected = selectCallers(ctx, start == null ? 1L : start, length);
    return selected == null ? NIL : toLocations(ctx, selected);
  }

  private static @Nullable List<Backtrace.Location> selectCallers(
      Context ctx, Object start, @Nullable Object length) {
    long wanted = Long.MAX_VALUE;
    if (start instanceof Long from
        && length instanceof Long count
        && isNear(from)
        && isNear(count)) {
      wanted = from + count;
    } else if (start instanceof RubyRange range
        && range.begin instanceof Long from
        && range.end instanceof Long to
        && isNear(from)
        && isNear(to)) {
      wanted = Math.max(from, to + 1);
    }
    return select(ctx, callers(ctx, wanted), start, length);
  }

  private static boolean isNear(long level) {
    return level >= 0 && level <= NEAR;
  }

  /** The stack below the running builtin: at least so much of it, if it is that deep. */
  static List<Backtrace.Location> callers(Context ctx, long wanted) {
    List<Backtrace.Location> all =
        wanted <= 2 * NEAR
            ? Backtrace.innermost(ctx, (int) wanted + 1)
            : Backtrace.capture(ctx).locations();
    return all.subList(Math.min(1, all.size()), all.size());
  }

  /** The part that a start and a length, or a range, select; null if they start beyond the end. */
  public static @Nullable List<Backtrace.Location> select(
      Context ctx, List<Backtrace.Location> all, @Nullable Object start, @Nullable Object length) {
    boolean unlimited = length == null || length == NIL;
    if (start instanceof RubyRange range && unlimited) {
      RangeBounds bounds = RangeBounds.resolve(ctx, range, all.size());
      return bounds == null
          ? null
          : all.subList((int) bounds.start(), (int) (bounds.start() + bounds.length()));
    }
    long from = start == null ? 0 : Convert.toLong(ctx, start);
    long count = length == null || length == NIL ? all.size() : Convert.toLong(ctx, length);
    if (from < 0) {
      throw ctx.errors.argumentError("negative level (" + from + ")");
    } else if (count < 0) {
      throw ctx.errors.argumentError("negative size (" + count + ")");
    }
    return count == 0
        ? List.of()
        : from > all.size()
            ? null
            : all.subList((int) from, (int) (from + Math.min(count, all.size() - from)));
  }

  public static RubyArray toLines(Context ctx, List<Backtrace.Location> locations) {
    RubyArray lines = RubyArray.create(ctx);
    for (Backtrace.Location location : locations) {
      lines.add(RubyString.of(ctx, location.toString()));
    }
    return lines;
  }

  /** As instances of Thread::Backtrace::Location. */
  public static RubyArray toLocations(Context ctx, List<Backtrace.Location> locations) {
    RubyClass type = ctx.core(CoreClass.THREAD_BACKTRACE_LOCATION);
    RubyArray objects = RubyArray.create(ctx);
    for (Backtrace.Location location : locations) {
      objects.add(new RubyLocation(type.bareShape, location));
    }
    return objects;
  }

  /** What an exception's {@code backtrace} has returned, if that is a backtrace. */
  static Object checked(Context ctx, Object lines) {
    if (lines != NIL && !(lines instanceof RubyArray || lines instanceof RubyString)) {
      throw ctx.errors.typeError(
          "backtrace must be an Array of String or an Array of Thread::Backtrace::Location");
    }
    return lines;
  }

  static void captureIfAbsent(Context ctx, RubyException exception) {
    boolean absent =
        exception.metaClass().findMethod(BACKTRACE) instanceof BuiltinMethod
            ? exception.backtraceLines == NIL
                || (exception.backtraceLines == null && exception.backtrace == null)
            : lacksBacktrace(ctx, exception);
    if (absent) {
      exception.backtrace = Backtrace.capture(ctx);
      exception.backtraceLines = null;
      // A class may filter its backtraces there.
      if (!(exception.metaClass().findMethod(SET_BACKTRACE) instanceof BuiltinMethod)) {
        RubyMethod reader =
            Objects.requireNonNull(ctx.classes.exception.methods.builtin(BACKTRACE));
        ctx.send(exception, SET_BACKTRACE, reader.call0(ctx, exception, null));
      }
    }
  }

  /** A {@code backtrace} that is missing or fails must not keep the exception from being raised. */
  private static boolean lacksBacktrace(Context ctx, RubyException exception) {
    RubyMethod reader = exception.metaClass().findMethod(BACKTRACE);
    if (reader == null || !ctx.recursion.enter("backtrace", NIL, NIL)) {
      return false;
    }
    try {
      return reader.call0(ctx, exception, null) == NIL;
    } catch (RaiseException failure) {
      return false;
    } finally {
      ctx.recursion.leave("backtrace", NIL, NIL);
    }
  }
}
