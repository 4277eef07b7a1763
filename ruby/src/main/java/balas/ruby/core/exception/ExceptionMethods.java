package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Copying;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of Exception itself. */
@CoreModule("Exception")
public final class ExceptionMethods {
  /** The detail that holds {@code backtrace_locations}, once asked for or set. */
  private static final String LOCATIONS = "bt_locations";

  private ExceptionMethods() {}

  @Builtin(value = "exception", kind = Builtin.Kind.SINGLETON)
  public static Object create(
      Context ctx, RubyClass self, Object[] arguments, @Nullable RubyProc block) {
    Object exception = self.allocate(ctx, arguments);
    ctx.send(exception, Names.INITIALIZE, Arguments.of(arguments), block);
    return exception;
  }

  @Builtin(value = "to_tty?", kind = Builtin.Kind.SINGLETON)
  public static boolean reportsToTerminal(Context ctx, Object self) {
    Object stderr = ctx.runtime.globals.get("$stderr").get(ctx, null);
    return stderr == ctx.constant("STDERR") && Values.isTruthy(ctx.send(stderr, "tty?"));
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(RubyException self, Object[] arguments) {
    self.message = arguments.length > 0 ? arguments[0] : NIL;
  }

  @Builtin("exception")
  public static Object withMessage(Context ctx, RubyException self, @Nullable Object message) {
    if (message == null || message == self) {
      return self;
    }
    RubyException copy = (RubyException) Copying.cloneObject(ctx, self, Keywords.NONE);
    copy.message = message;
    return copy;
  }

  @Builtin("to_s")
  public static Object text(Context ctx, RubyException self) {
    if (self.message == NIL) {
      return RubyString.of(ctx, self.realClass().displayName());
    }
    RubyString text = Convert.tryStr(ctx, self.message);
    return text != null ? text : Values.asString(ctx, self.message);
  }

  @Builtin("message")
  public static Object message(Context ctx, Object self) {
    return Values.asString(ctx, ctx.send(self, Names.TO_S));
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyException self) {
    RubyString message = Values.asString(ctx, self);
    String name = self.realClass().displayName();
    if (message.length == 0) {
      return RubyString.of(ctx, name);
    }
    boolean multiline = message.toString().indexOf('\n') >= 0;
    RubyString text = RubyString.of(ctx, "#<" + name + (multiline ? ":" : ": "));
    text.append(ctx, multiline ? Values.inspect(ctx, message) : message);
    text.append(ctx, RubyString.ofAscii(ctx, ">"));
    return text;
  }

  @Builtin("detailed_message")
  public static Object detailedMessage(Context ctx, RubyException self, Keywords options) {
    // A method of the program's own that has called this one must not run twice.
    boolean direct =
        self.metaClass().findMethod(ErrorReport.DETAILED_MESSAGE) instanceof BuiltinMethod;
    if (ErrorHint.loadFor(ctx, self) && direct) {
      return ctx.send(self, ErrorReport.DETAILED_MESSAGE, options.toArguments(), null);
    }
    boolean highlight = Boolean.TRUE.equals(highlight(ctx, options));
    RubyString message = Convert.tryStr(ctx, ctx.send(self, "message"));
    return ErrorReport.detailedMessage(
        ctx, self, message != null ? message : RubyString.of(ctx, ""), highlight);
  }

  @Builtin("full_message")
  public static RubyString fullMessage(Context ctx, RubyException self, Keywords options) {
    if (!(self.metaClass().findMethod(Backtraces.BACKTRACE) instanceof BuiltinMethod)) {
      Backtraces.checked(
          ctx, Values.orNil(Dispatch.callIfDefined(ctx, self, Backtraces.BACKTRACE)));
    }
    Boolean highlight = highlight(ctx, options);
    Object order = Values.orNil(options.get(ctx, "order"));
    boolean reverse = order == RubySymbol.of("bottom");
    if (!reverse && order != NIL && order != RubySymbol.of("top")) {
      throw ctx.errors.argumentError(
          "expected :top or :bottom as order: " + Values.inspect(ctx, order));
    }
    return ErrorReport.fullMessage(
        ctx,
        self,
        highlight != null ? highlight : reportsToTerminal(ctx, self),
        reverse,
        options.hash != null ? options.hash : RubyHash.create(ctx));
  }

  private static @Nullable Boolean highlight(Context ctx, Keywords options) {
    Object value = Values.orNil(options.get(ctx, "highlight"));
    if (value != NIL && !(value instanceof Boolean)) {
      throw ctx.errors.argumentError(
          "expected true or false as highlight: " + Values.inspect(ctx, value));
    }
    return value instanceof Boolean flag ? flag : null;
  }

  @Builtin("cause")
  public static @Nullable Object cause(RubyException self) {
    return self.cause;
  }

  @Builtin("backtrace")
  public static @Nullable Object backtrace(Context ctx, RubyException self) {
    if (self.backtraceLines == null && self.backtrace != null) {
      self.backtraceLines = Backtraces.toLines(ctx, self.backtrace.locations());
    }
    return self.backtraceLines;
  }

  @Builtin("backtrace_locations")
  public static @Nullable Object backtraceLocations(Context ctx, RubyException self) {
    if (self.detail(LOCATIONS) == null && self.backtrace != null) {
      self.setDetail(LOCATIONS, Backtraces.toLocations(ctx, self.backtrace.locations()));
    }
    return self.detail(LOCATIONS);
  }

  @Builtin("set_backtrace")
  public static Object setBacktrace(Context ctx, RubyException self, Object given) {
    self.checkFrozen(ctx);
    Object lines = given instanceof RubyString ? RubyArray.of(ctx, given) : given;
    List<Object> elements = lines instanceof RubyArray array ? List.of(array.toArray()) : null;
    if (lines == NIL
        || (elements != null && elements.stream().allMatch(RubyString.class::isInstance))) {
      self.backtraceLines = lines;
    } else if (elements != null && elements.stream().allMatch(RubyLocation.class::isInstance)) {
      self.setDetail(LOCATIONS, lines);
      self.backtraceLines =
          Backtraces.toLines(
              ctx, elements.stream().map(element -> ((RubyLocation) element).location).toList());
    } else {
      throw ctx.errors.typeError(
          "backtrace must be an Array of String or an Array of Thread::Backtrace::Location");
    }
    return lines;
  }

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyException self, Object other) {
    // A delegator stands for the exception that it gives.
    Object given =
        ctx.classOf(other) == self.realClass()
            ? other
            : Dispatch.callIfDefined(ctx, other, RubySymbol.of("exception"));
    return self == given
        || (given instanceof RubyException that
            && self.realClass() == that.realClass()
            && Values.isEqual(ctx, self.message, that.message)
            && Values.isEqual(
                ctx, Values.orNil(backtrace(ctx, self)), Values.orNil(backtrace(ctx, that))));
  }

  /** A detail that is an error to ask for when it was not given. */
  static Object requiredDetail(Context ctx, RubyException exception, String name) {
    Object value = exception.detail(name);
    if (value == null) {
      throw ctx.errors.argumentError("no " + name + " is available");
    }
    return value;
  }

  /** Sets the message, and a detail for each keyword, of which only {@code names} are allowed. */
  static void initializeWith(
      Context ctx,
      RubyException self,
      @Nullable Object message,
      Keywords options,
      String... names) {
    options.allowOnly(ctx, names);
    self.message = Values.orNil(message);
    for (String name : names) {
      Object value = options.get(ctx, name);
      if (value != null) {
        self.setDetail(name, value);
      }
    }
  }
}
