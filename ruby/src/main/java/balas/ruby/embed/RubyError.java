package balas.ruby.embed;

import balas.ruby.core.exception.ExceptionMethods;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.Errors;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why Ruby code did not return: it raised, it called {@code exit}, or it was stopped. */
public final class RubyError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String rubyClass;
  private final String rubyMessage;
  private final String[] backtrace;
  private final boolean stopped;

  /** Goes on up if this comes back into the runtime that raised it. */
  final transient @Nullable RaiseException raised;

  private RubyError(
      String rubyClass,
      String message,
      String[] backtrace,
      boolean stopped,
      @Nullable RaiseException raised) {
    super((backtrace.length > 0 ? backtrace[0] + ": " : "") + message + " (" + rubyClass + ")");
    this.rubyClass = rubyClass;
    this.rubyMessage = message;
    this.backtrace = backtrace;
    this.stopped = stopped;
    this.raised = raised;
  }

  static RubyError stopped(String reason) {
    return new RubyError("Interrupt", reason, new String[0], true, null);
  }

  static RubyError exited() {
    return new RubyError("SystemExit", "exit", new String[0], false, null);
  }

  static RubyError of(Context ctx, RaiseException raised) {
    RubyException exception = raised.exception;
    String type = Errors.nameOf(ctx, exception.realClass());
    String message;
    try {
      message = Conversion.text(ctx, Values.asString(ctx, ctx.send(exception, "message")));
    } catch (RaiseException | StackOverflowError inMessage) {
      message = type;
    }
    String[] lines =
        ExceptionMethods.backtrace(ctx, exception) instanceof RubyArray array
            ? Arrays.stream(array.toArray()).map(String::valueOf).toArray(String[]::new)
            : new String[0];
    RubyError error = new RubyError(type, message, lines, false, raised);
    if (exception.detail(JavaCalls.THROWN) instanceof JavaObject wrapper
        && wrapper.value instanceof Throwable cause) {
      error.initCause(cause);
    }
    return error;
  }

  /** The name of the exception's class, such as "ArgumentError"; "Interrupt" after a stop. */
  public String rubyClass() {
    return rubyClass;
  }

  /** The exception's own message, without place or class. */
  public String rubyMessage() {
    return rubyMessage;
  }

  /** Innermost frame first. Empty after a stop. */
  public List<String> rubyBacktrace() {
    return List.of(backtrace);
  }

  /** Whether the time limit, an interrupt or {@link Ruby#close} ended the call. */
  public boolean wasStopped() {
    return stopped;
  }
}
