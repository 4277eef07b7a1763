package balas.ruby.core.trace;

import balas.ruby.core.thread.RubyThread;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;

/** The trace functions of one thread. */
@CoreModule("Thread")
public final class ThreadTraceFunctions {
  private ThreadTraceFunctions() {}

  @Builtin("set_trace_func")
  public static Object set(Context ctx, RubyThread self, Object function) {
    return TraceFunction.reportingReturn(
        ctx, self, "set_trace_func", () -> TraceFunction.replace(ctx, self, function));
  }

  @Builtin("add_trace_func")
  public static Object add(Context ctx, RubyThread self, Object function) {
    return TraceFunction.reportingReturn(
        ctx, self, "add_trace_func", () -> TraceFunction.add(ctx, self, function));
  }
}
