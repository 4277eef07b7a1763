package balas.ruby.runtime.trace;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** A builtin that the runtime itself calls, between its {@code :c_call} and {@code :c_return}. */
public final class TracedBuiltin extends RubyMethod {
  private final RubyMethod method;

  private TracedBuiltin(RubyMethod method) {
    super(method.owner, method.name, method.visibility, method.needs);
    this.method = method;
  }

  /** The method itself, unless it is a builtin and a hook listens to those. */
  public static RubyMethod around(Context ctx, RubyMethod method) {
    return (method instanceof BuiltinMethod || method instanceof AttributeMethod)
            && (ctx.tracing.wants(ctx, Event.C_CALL) || ctx.tracing.wants(ctx, Event.C_RETURN))
        ? new TracedBuiltin(method)
        : method;
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    SourceLocation location = Backtrace.currentLocation(ctx);
    ctx.tracing.report(ctx, new Occurrence(Event.C_CALL, null, self, method, location, NIL));
    Object result = NIL;
    try {
      result = method.callN(ctx, self, block, arguments, keywords);
      return result;
    } finally {
      ctx.tracing.report(ctx, new Occurrence(Event.C_RETURN, null, self, method, location, result));
    }
  }

  @Override
  public int arity() {
    return method.arity();
  }

  @Override
  public Object definition() {
    return method.definition();
  }
}
