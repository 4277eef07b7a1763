package balas.ruby.runtime.error;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.SyntaxFailure;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.MissingReason;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.StringJoiner;

/** Makes the exceptions that builtins throw, with CRuby's wording, a backtrace and a cause. */
public final class Errors {
  private final Context ctx;

  public Errors(Context ctx) {
    this.ctx = ctx;
  }

  public RaiseException raise(RubyClass type, Object message) {
    return raise(type, message, Backtrace.capture(ctx));
  }

  RaiseException stackOverflow(Throwable overflow) {
    return raise(
        ctx.classes.error(ErrorClass.SYSTEM_STACK_ERROR),
        "stack level too deep",
        Backtrace.captureOverflow(ctx, overflow));
  }

  private RaiseException raise(RubyClass type, Object message, Backtrace backtrace) {
    RubyException exception = (RubyException) type.allocate(ctx, Context.NO_ARGUMENTS);
    exception.message = message instanceof String text ? RubyString.of(ctx, text) : message;
    exception.cause = ctx.currentException;
    exception.backtrace = backtrace;
    return new RaiseException(exception);
  }

  /** {@code message} is a Java string or a Ruby value. */
  public RaiseException raise(ErrorClass error, Object message) {
    return raise(ctx.classes.error(error), message);
  }

  /** For a class that a family of core defines, such as "Math::DomainError". */
  public RaiseException raise(String classPath, Object message) {
    return raise((RubyClass) ctx.classes.defined(ctx, classPath), message);
  }

  public RaiseException argumentError(String message) {
    return raise(ErrorClass.ARGUMENT_ERROR, message);
  }

  public RaiseException typeError(String message) {
    return raise(ErrorClass.TYPE_ERROR, message);
  }

  public RaiseException rangeError(String message) {
    return raise(ErrorClass.RANGE_ERROR, message);
  }

  public RaiseException indexError(String message) {
    return raise(ErrorClass.INDEX_ERROR, message);
  }

  public RaiseException runtimeError(String message) {
    return raise(ErrorClass.RUNTIME_ERROR, message);
  }

  public RaiseException notImplemented(String what) {
    return raise(ErrorClass.NOT_IMPLEMENTED_ERROR, what + " is not supported by Balas");
  }

  public RaiseException zeroDivision() {
    return raise(ErrorClass.ZERO_DIVISION_ERROR, "divided by 0");
  }

  public RaiseException wrongType(Object value, String expected) {
    return typeError(
        "wrong argument type " + Values.typeName(ctx, value) + " (expected " + expected + ")");
  }

  public RaiseException frozenError(Object receiver) {

    String text = " ...";
    if (ctx.recursion.enter("frozen", receiver, receiver)) {
      try {
        text = Values.inspect(ctx, receiver).toString();
      } finally {
        ctx.recursion.leave("frozen", receiver, receiver);
      }
    }
    return raise(
            ErrorClass.FROZEN_ERROR,
            "can't modify frozen " + Values.className(ctx, receiver) + ": " + text)
        .with("receiver", receiver);
  }

  public RaiseException nameError(String message, Object receiver, Object name) {
    return raise(ErrorClass.NAME_ERROR, message).with("receiver", receiver).with("name", name);
  }

  public RaiseException noMethodError(
      Object receiver, RubySymbol name, MissingReason reason, Object[] arguments) {
    String subject = describe(ctx, receiver);
    String message =
        switch (reason) {
          case UNDEFINED, FUNCTION -> "undefined method '" + name + "' for " + subject;
          case VARIABLE -> "undefined local variable or method '" + name + "' for " + subject;
          case PRIVATE -> "private method '" + name + "' called for " + subject;
          case PROTECTED -> "protected method '" + name + "' called for " + subject;
          case SUPER -> "super: no superclass method '" + name + "' for " + subject;
        };
    if (reason == MissingReason.VARIABLE) {
      return nameError(message, receiver, name);
    }
    return raise(ErrorClass.NO_METHOD_ERROR, message)
        .with("receiver", receiver)
        .with("name", name)
        .with("private_call?", reason == MissingReason.FUNCTION)
        .with("args", RubyArray.of(ctx, arguments.clone()));
  }

  public RaiseException syntaxError(SyntaxFailure failure) {
    ErrorClass error =
        switch (failure.kind()) {
          case SYNTAX -> ErrorClass.SYNTAX_ERROR;
          case ARGUMENT -> ErrorClass.ARGUMENT_ERROR;
          case LOAD -> ErrorClass.LOAD_ERROR;
        };
    return raise(error, failure.getMessage()).with("path", RubyString.of(ctx, failure.path()));
  }

  /** {@code reason} is "break", "return" or "noreason". */
  public RaiseException localJumpError(String message, String reason, Object value) {
    return raise(ErrorClass.LOCAL_JUMP_ERROR, message)
        .with("reason", RubySymbol.of(reason))
        .with("exit_value", value);
  }

  public RaiseException noBlockGiven() {
    return localJumpError("no block given (yield)", "noreason", NIL);
  }

  /** {@code maximum} is -1 if there is none. */
  public RaiseException wrongArgumentCount(int given, int minimum, int maximum) {
    return wrongArgumentCount(given, minimum, maximum, "");
  }

  public RaiseException wrongArgumentCount(int given, int minimum, int maximum, String suffix) {
    String expected = minimum + (maximum < 0 ? "+" : maximum == minimum ? "" : ".." + maximum);
    return argumentError(
        "wrong number of arguments (given " + given + ", expected " + expected + suffix + ")");
  }

  /** {@code problem} is "missing" or "unknown". */
  public RaiseException keywordError(String problem, List<Object> keys) {
    StringJoiner names = new StringJoiner(", ");
    for (Object key : keys) {
      names.add(Values.inspect(ctx, key).toString());
    }
    return argumentError(problem + " keyword" + (keys.size() > 1 ? "s" : "") + ": " + names);
  }

  /** How an error names a receiver, such as "an instance of Foo". */
  public static String describe(Context ctx, Object value) {
    if (value == NIL || value instanceof Boolean) {
      return value.toString();
    } else if (value == ctx.runtime.mainObject) {
      return "main";
    } else if (value instanceof RubyModule module) {
      return (module instanceof RubyClass ? "class " : "module ") + nameOf(ctx, module);
    }
    return ctx.metaClassOf(value).isSingleton()
        ? Values.defaultToString(ctx, value)
        : "an instance of " + nameOf(ctx, ctx.classOf(value));
  }

  /** How an error names a module: by its {@code name} method, which programs may override. */
  public static String nameOf(Context ctx, RubyModule module) {
    return Dispatch.callIfDefined(ctx, module, RubySymbol.of("name")) instanceof RubyString name
        ? name.toString()
        : Values.inspect(ctx, module).toString();
  }
}
