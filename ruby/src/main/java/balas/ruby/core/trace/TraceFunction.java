package balas.ruby.core.trace;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.RubyThread;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.trace.Hook;
import balas.ruby.runtime.trace.Occurrence;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A proc given to {@code set_trace_func}, for one thread or for all. */
@CoreModule("Kernel")
public final class TraceFunction implements Hook {
  private static final Set<Event> EVENTS =
      EnumSet.of(
          Event.LINE,
          Event.CALL,
          Event.RETURN,
          Event.C_CALL,
          Event.C_RETURN,
          Event.CLASS,
          Event.END,
          Event.RAISE);

  private final RubyProc function;
  private final @Nullable RubyThread thread;

  private TraceFunction(RubyProc function, @Nullable RubyThread thread) {
    this.function = function;
    this.thread = thread;
  }

  @Builtin(value = "set_trace_func", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object setTraceFunction(Context ctx, Object self, Object function) {
    return reportingReturn(ctx, self, "set_trace_func", () -> replace(ctx, null, function));
  }

  /** A call that turns tracing on began untraced, so nothing else reports its return. */
  static Object reportingReturn(Context ctx, Object self, String name, Supplier<Object> action) {
    boolean traced = ctx.tracing.wants(ctx, Event.C_RETURN);
    Object result = action.get();
    if (!traced) {
      RubyMethod method = Dispatch.find(ctx, self, RubySymbol.of(name));
      ctx.tracing.report(
          ctx,
          new Occurrence(
              Event.C_RETURN, null, self, method, Backtrace.currentLocation(ctx), result));
    }
    return result;
  }

  static Object replace(Context ctx, @Nullable RubyThread thread, Object function) {
    for (Hook hook : ctx.tracing.hooks()) {
      if (hook instanceof TraceFunction old && old.thread == thread) {
        ctx.tracing.remove(old);
      }
    }
    return function == NIL ? NIL : add(ctx, thread, function);
  }

  static Object add(Context ctx, @Nullable RubyThread thread, Object function) {
    if (!(function instanceof RubyProc proc)) {
      throw ctx.errors.typeError("trace_func needs to be Proc");
    }
    ctx.tracing.add(0, new TraceFunction(proc, thread));
    return proc;
  }

  @Override
  public Set<Event> events() {
    return EVENTS;
  }

  @Override
  public void run(Context ctx, Occurrence occurrence) {
    if (thread != null && thread != RubyThread.current(ctx)) {
      return;
    }
    Object owner = OccurrenceMethods.definedClass(ctx, NIL);
    Object[] arguments = {
      RubyString.of(ctx, occurrence.event().rubyName().replace('_', '-')),
      OccurrenceMethods.path(ctx, NIL),
      OccurrenceMethods.line(ctx, NIL),
      OccurrenceMethods.methodId(ctx, NIL),
      OccurrenceMethods.binding(ctx, NIL),
      owner instanceof RubyClass type && type.attached != null ? type.attached : owner
    };
    function.callN(ctx, null, arguments, false);
  }
}
