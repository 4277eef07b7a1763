package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Callback;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.core.module.Evaluation;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Running text, and looking at the program from outside. */
@Forwards(
    """
    VALUE rb_tracearg_event(rb_trace_arg_t *) = event
    VALUE rb_tracearg_lineno(rb_trace_arg_t *) = lineno
    VALUE rb_tracearg_path(rb_trace_arg_t *) = path
    VALUE rb_tracearg_method_id(rb_trace_arg_t *) = method_id
    VALUE rb_tracearg_callee_id(rb_trace_arg_t *) = callee_id
    VALUE rb_tracearg_defined_class(rb_trace_arg_t *) = defined_class
    VALUE rb_tracearg_binding(rb_trace_arg_t *) = binding
    VALUE rb_tracearg_self(rb_trace_arg_t *) = self
    VALUE rb_tracearg_return_value(rb_trace_arg_t *) = return_value
    VALUE rb_tracearg_raised_exception(rb_trace_arg_t *) = raised_exception
    VALUE rb_tracepoint_disable(VALUE) = disable
    VALUE rb_tracepoint_enabled_p(VALUE) = enabled?
    VALUE rb_make_backtrace(void) = Kernel.caller
    """)
final class EvalApi {
  /** In the order of their bits. */
  private static final List<String> EVENTS =
      List.of(
          "line class end call return c_call c_return raise b_call b_return thread_begin thread_end fiber_switch script_compiled rescue"
              .split(" ", -1));

  private EvalApi() {}

  @Api(value = "VALUE rb_eval_string(const char *)", effect = Api.Effect.FRAME)
  static Object evaluate(Caller c, byte[] text) {
    Frame frame = CallApi.frame(c);
    RubyString code = RubyString.of(c.ctx, text, UTF8Encoding.INSTANCE);
    return Evaluation.eval(c.ctx, frame.self(), code, null, null, null, frame);
  }

  @Api(value = "VALUE rb_eval_string_protect(const char *, int *)", effect = Api.Effect.FRAME)
  static long evaluateProtected(Caller c, byte[] text, long state) {
    return ErrorApi.protect(c, state, () -> c.value(evaluate(c, text)));
  }

  @Api("VALUE rb_eval_cmd_kw(VALUE, VALUE, int)")
  static Object command(Caller c, Object command, RubyArray values, boolean keywords) {
    return command instanceof RubyString text
        ? evaluate(c, text.toBytes())
        : CallApi.send(c, command, Names.CALL, values.toArray(), keywords);
  }

  @Api(value = "VALUE rb_binding_new(void)", effect = Api.Effect.FRAME)
  static Object binding(Caller c) {
    return RubyBinding.of(c.ctx, CallApi.frame(c));
  }

  @Api("VALUE rb_obj_instance_eval(int, const VALUE *, VALUE)")
  static Object instanceEval(Caller c, Object[] values, Object receiver) {
    return c.callCoreWithBlock(receiver, "instance_eval", c.current().activation.block(), values);
  }

  @Api("VALUE rb_obj_instance_exec(int, const VALUE *, VALUE)")
  static Object instanceExec(Caller c, Object[] values, Object receiver) {
    return c.callCoreWithBlock(receiver, "instance_exec", c.current().activation.block(), values);
  }

  @Api("VALUE rb_mod_module_eval(int, const VALUE *, VALUE)")
  static Object moduleEval(Caller c, Object[] values, RubyModule module) {
    return c.callCoreWithBlock(module, "module_eval", c.current().activation.block(), values);
  }

  @Api("const char *rb_sourcefile(void)")
  static @Nullable String file(Context ctx) {
    SourceLocation location = Backtrace.currentLocation(ctx);
    return location == null ? null : location.path();
  }

  @Api("int rb_sourceline(void)")
  static int line(Context ctx) {
    SourceLocation location = Backtrace.currentLocation(ctx);
    return location == null ? 0 : location.line();
  }

  @Api("void rb_set_end_proc(balas_function, VALUE)")
  static void atExit(Caller c, long function, long data) {
    Callback callback = new Callback(c, function, data);
    ExitHooks.of(c.ctx.runtime).add(NativeProc.of(c.ctx, (ctx, _, _) -> callback.run(ctx)));
  }

  @Api("void ruby_vm_at_exit(balas_function)")
  static void atEnd(Caller c, long function) {
    ExitHooks.of(c.ctx.runtime).last.add(new Callback(c, function, 0)::run);
  }

  @Api("VALUE rb_tracepoint_new(VALUE, rb_event_flag_t, balas_function, void *)")
  static Object tracePoint(Caller c, Object unusedThread, int events, long function, long data) {
    List<Object> names = new ArrayList<>();
    for (int bit = 0; bit < EVENTS.size(); bit++) {
      if ((events & 1 << bit) != 0) {
        names.add(RubySymbol.of(EVENTS.get(bit)));
      }
    }
    if (events >>> EVENTS.size() != 0) {
      throw c.ctx.errors.notImplemented("tracing the collector's events");
    }
    Callback callback = new Callback(c, function, data);
    RubyProc hook =
        NativeProc.of(
            c.ctx,
            (ctx, given, _) ->
                callback.enter(
                    ctx, inner -> inner.call(function, inner.value(given.values[0]), data)));
    return c.callCoreWithBlock(c.coreModule("TracePoint"), "new", hook, names.toArray());
  }

  @Api("VALUE rb_tracepoint_enable(VALUE)")
  static Object enable(Caller c, Object point) {
    return c.callCore(point, "enable");
  }
}
