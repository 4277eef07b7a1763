package balas.ruby.core.trace;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.module.Signatures;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.trace.Occurrence;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.Objects;

/** What a TracePoint tells its block about the event at hand. */
@CoreModule("TracePoint")
public final class OccurrenceMethods {
  private OccurrenceMethods() {}

  private static Occurrence current(Context ctx) {
    if (ctx.occurrence == null) {
      throw ctx.errors.runtimeError("access from outside");
    }
    return ctx.occurrence;
  }

  private static Occurrence currentOf(Context ctx, Event... events) {
    Occurrence occurrence = current(ctx);
    if (!Arrays.asList(events).contains(occurrence.event())) {
      throw ctx.errors.runtimeError("not supported by this event");
    }
    return occurrence;
  }

  @Builtin("event")
  public static Object event(Context ctx, Object self) {
    return RubySymbol.of(current(ctx).event().rubyName());
  }

  @Builtin("lineno")
  public static long line(Context ctx, Object self) {
    SourceLocation location = current(ctx).location();
    return location == null ? 0 : location.line();
  }

  @Builtin("path")
  public static Object path(Context ctx, Object self) {
    SourceLocation location = current(ctx).location();
    return location == null ? NIL : RubyString.of(ctx, location.path());
  }

  @Builtin("self")
  public static Object receiver(Context ctx, Object self) {
    return current(ctx).self();
  }

  @Builtin("method_id")
  public static Object methodId(Context ctx, Object self) {
    RubyMethod method = current(ctx).method();
    return method == null ? NIL : method.originalName;
  }

  @Builtin("callee_id")
  public static Object calleeId(Context ctx, Object self) {
    RubyMethod method = current(ctx).method();
    return method == null ? NIL : method.name;
  }

  @Builtin("defined_class")
  public static Object definedClass(Context ctx, Object self) {
    RubyMethod method = current(ctx).method();
    return method == null ? NIL : method.definer;
  }

  @Builtin("binding")
  public static Object binding(Context ctx, Object self) {
    Frame frame = current(ctx).frame();
    return frame == null ? NIL : RubyBinding.of(ctx, frame);
  }

  @Builtin("parameters")
  public static Object parameters(Context ctx, Object self) {
    Occurrence occurrence =
        currentOf(
            ctx,
            Event.CALL,
            Event.RETURN,
            Event.B_CALL,
            Event.B_RETURN,
            Event.C_CALL,
            Event.C_RETURN);
    Frame frame = occurrence.frame();
    return frame == null
        ? Signatures.toArray(ctx, Objects.requireNonNull(occurrence.method()).parameters(), true)
        : Signatures.toArray(
            ctx, frame.body.code.parameters.descriptions, frame.proc == null || frame.proc.lambda);
  }

  @Builtin("return_value")
  public static Object returnValue(Context ctx, Object self) {
    return currentOf(ctx, Event.RETURN, Event.B_RETURN, Event.C_RETURN).value();
  }

  @Builtin("raised_exception")
  public static Object raisedException(Context ctx, Object self) {
    return currentOf(ctx, Event.RAISE, Event.RESCUE).value();
  }

  @Builtin("eval_script")
  public static Object evalScript(Context ctx, Object self) {
    return currentOf(ctx, Event.SCRIPT_COMPILED).value();
  }

  @Builtin("instruction_sequence")
  public static Object instructionSequence(Context ctx, Object self) {
    currentOf(ctx, Event.SCRIPT_COMPILED);
    throw ctx.errors.notImplemented("RubyVM::InstructionSequence");
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, RubyTracePoint self) {
    Occurrence occurrence = ctx.occurrence;
    if (occurrence == null) {
      return RubyTracePoint.isEnabled(self) ? "#<TracePoint:enabled>" : "#<TracePoint:disabled>";
    }
    String place = path(ctx, self) + ":" + line(ctx, self);
    String detail =
        switch (occurrence.event()) {
          case THREAD_BEGIN, THREAD_END -> Values.inspect(ctx, occurrence.self()).toString();
          case CALL, RETURN, C_CALL, C_RETURN -> "'" + methodId(ctx, self) + "' " + place;
          case LINE ->
              occurrence.method() == null ? place : place + " in '" + methodId(ctx, self) + "'";
          default -> place;
        };
    return "#<TracePoint:" + occurrence.event().rubyName() + " " + detail + ">";
  }
}
