package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/** {@code raise}, and what the {@code raise} of Thread and Fiber share with it. */
@CoreModule("Kernel")
public final class Raising {
  private static final RubySymbol EXCEPTION = RubySymbol.of("exception");
  private static final RubySymbol CAUSE = RubySymbol.of("cause");

  private static final RubySymbol DEBUG = RubySymbol.of("$DEBUG");

  private Raising() {}

  @Builtin(
      value = {"raise", "fail"},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object raise(Context ctx, Object self, Arguments arguments) {
    throw prepare(ctx, makeException(ctx, arguments));
  }

  /**
   * The exception that the arguments of {@code raise} describe, with its cause if they give one.
   */
  public static RubyException makeException(Context ctx, Arguments arguments) {
    Object[] values = arguments.values;

    Object cause = null;
    if (arguments.keywords && values[values.length - 1] instanceof RubyHash options) {
      cause = options.remove(ctx, CAUSE);
      if (options.size() == 0) {
        values = Arrays.copyOf(values, values.length - 1);
      }
    }
    if (cause != null && values.length == 0) {
      throw ctx.errors.argumentError("only cause is given with no arguments");
    }
    RubyException exception = instantiate(ctx, values);
    if (cause != null) {
      setCause(ctx, exception, cause);
    }
    return exception;
  }

  /**
   * Gives the exception the backtrace and cause of this moment, where it has none, for throwing.
   */
  public static RaiseException prepare(Context ctx, RubyException exception) {
    inheritCause(ctx, exception);
    if (!exception.isFrozen()) {
      Backtraces.captureIfAbsent(ctx, exception);
    }
    if (Values.isTruthy(ctx.runtime.globals.get(DEBUG).value)
        && !ctx.isA(exception, ctx.classes.error(ErrorClass.SYSTEM_EXIT))) {
      announce(ctx, exception);
    }
    return new RaiseException(exception);
  }

  /** What {@code $DEBUG} prints for each {@code raise}. */
  private static void announce(Context ctx, RubyException exception) {
    if (ctx.recursion.enter("debug", NIL, NIL)) {
      try {
        String line =
            "Exception '"
                + ctx.classOf(exception)
                + "' at "
                + Backtrace.currentLocation(ctx)
                + " - "
                + Values.asString(ctx, exception)
                + "\n";
        ctx.send(
            ctx.runtime.globals.get("$stderr").get(ctx, null), "write", RubyString.of(ctx, line));
      } finally {
        ctx.recursion.leave("debug", NIL, NIL);
      }
    }
  }

  /** Makes {@code $!} the cause of an exception that has none yet. */
  public static void inheritCause(Context ctx, RubyException exception) {
    if (exception.cause == null && !isCausedBy(ctx.currentException, exception)) {
      exception.cause = ctx.currentException;
    }
  }

  private static RubyException instantiate(Context ctx, Object[] values) {
    if (values.length > 3) {
      throw ctx.errors.wrongArgumentCount(values.length, 0, 3);
    } else if (values.length == 0) {
      return ctx.currentException instanceof RubyException current
          ? current
          : runtimeError(ctx, RubyString.of(ctx, ""));
    }
    RubyString message =
        values.length == 1 && !(values[0] instanceof RubyException)
            ? Convert.tryStr(ctx, values[0])
            : null;
    if (message != null) {
      return runtimeError(ctx, message);
    } else if (!Dispatch.respondsTo(ctx, values[0], EXCEPTION, true)) {
      throw ctx.errors.typeError("exception class/object expected");
    }
    Arguments passed = values.length == 1 ? Arguments.NONE : Arguments.of(values[1]);
    if (!(ctx.send(values[0], EXCEPTION, passed, null) instanceof RubyException exception)) {
      throw ctx.errors.typeError("exception object expected");
    }
    if (values.length == 3) {
      ctx.send(exception, "set_backtrace", values[2]);
    }
    return exception;
  }

  private static RubyException runtimeError(Context ctx, RubyString message) {
    RubyException exception =
        new RubyException(ctx.classes.error(ErrorClass.RUNTIME_ERROR).bareShape);
    ctx.send(exception, Names.INITIALIZE, message);
    return exception;
  }

  private static void setCause(Context ctx, RubyException exception, Object cause) {
    if (cause != NIL && !(cause instanceof RubyException)) {
      throw ctx.errors.typeError("exception object expected");
    } else if (cause != exception && (cause != NIL || exception.cause == null)) {
      if (isCausedBy(cause, exception)) {
        throw ctx.errors.argumentError("circular causes");
      }
      exception.cause = cause;
    }
  }

  private static boolean isCausedBy(Object effect, RubyException origin) {
    for (Object link = effect; link instanceof RubyException exception; link = exception.cause) {
      if (exception == origin) {
        return true;
      }
    }
    return false;
  }
}
