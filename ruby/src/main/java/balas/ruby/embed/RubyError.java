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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why Ruby code did not return: it raised, it called {@code exit}, or it was stopped. The stack
 * trace begins with Ruby's backtrace. The cause is what Java threw, or else Ruby's own cause.
 */
public final class RubyError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  static final String NO_MEMORY = "NoMemoryError";

  private static final int MAX_CAUSES = 32;

  /** The file, line and label of a backtrace's line. */
  private static final Pattern PLACE =
      Pattern.compile("(?s)(.*?)(?::(\\d{1,9}))?(?::in [`'](.*)')?");

  private static final Pattern PLACE_IN_MESSAGE = Pattern.compile("(.+?):(\\d{1,9}): ");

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
    if (backtrace.length > 0) {
      setStackTrace(
          Stream.concat(
                  Arrays.stream(backtrace).map(RubyError::frameOf),
                  Arrays.stream(getStackTrace())
                      .dropWhile(frame -> frame.getClassName().equals(RubyError.class.getName())))
              .toArray(StackTraceElement[]::new));
    }
  }

  private static StackTraceElement frameOf(String line) {
    Matcher place = PLACE.matcher(line);
    boolean matches = place.matches();
    return new StackTraceElement(
        "ruby",
        matches && place.group(3) != null ? place.group(3) : "<unknown>",
        matches ? place.group(1) : line,
        matches && place.group(2) != null ? Integer.parseInt(place.group(2)) : -1);
  }

  static RubyError stopped(String rubyClass, String reason) {
    return new RubyError(rubyClass, reason, new String[0], true, null);
  }

  static RubyError outOfMemory(String reason) {
    return new RubyError(NO_MEMORY, reason, new String[0], false, null);
  }

  /** For what was thrown while an error was being put into words. */
  static RubyError unreportable(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      return outOfMemory("failed to allocate memory");
    }
    RubyError error =
        thrown instanceof StackOverflowError
            ? new RubyError("SystemStackError", "stack level too deep", new String[0], false, null)
            : new RubyError("Exception", "the error could not be read", new String[0], false, null);
    error.initCause(thrown);
    return error;
  }

  static RubyError exited() {
    return new RubyError("SystemExit", "exit", new String[0], false, null);
  }

  static RubyError of(Context ctx, RaiseException raised) {
    return of(ctx, raised, MAX_CAUSES);
  }

  private static RubyError of(Context ctx, RaiseException raised, int causes) {
    RubyException exception = raised.exception;
    String type = Errors.nameOf(ctx, exception.realClass());
    String message;
    try {
      message = Text.roughly(ctx, Values.asString(ctx, ctx.send(exception, "message")));
    } catch (RaiseException | StackOverflowError inMessage) {
      message = type;
    }
    String[] lines =
        ExceptionMethods.backtrace(ctx, exception) instanceof RubyArray array
            ? Arrays.stream(array.toArray()).map(String::valueOf).toArray(String[]::new)
            : new String[0];
    RubyError error = new RubyError(type, message, lines, false, raised);
    if (exception.detail(JavaBridge.THROWN) instanceof JavaObject wrapper
        && wrapper.value instanceof Throwable cause) {
      error.initCause(cause);
    } else if (exception.cause instanceof RubyException cause && causes > 0) {
      error.initCause(of(ctx, new RaiseException(cause), causes - 1));
    }
    return error;
  }

  /** The file and line where it was raised, or where the syntax is wrong. Null if unknown. */
  @Nullable StackTraceElement place() {
    Matcher syntax = PLACE_IN_MESSAGE.matcher(rubyMessage);
    if (rubyClass.equals("SyntaxError") && syntax.lookingAt()) {
      return frameOf(syntax.group(1) + ":" + syntax.group(2));
    }
    return backtrace.length == 0 ? null : frameOf(backtrace[0]);
  }

  /**
   * The name of the exception's class, such as "ArgumentError"; "Interrupt" after a stop, unless
   * that was for memory.
   */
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

  /** Whether a limit, an interrupt or {@link Ruby#close} ended the call. */
  public boolean wasStopped() {
    return stopped;
  }
}
