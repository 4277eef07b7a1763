package balas.ruby.core.exception;

import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.CoreModule;
/** {@code Thread::Backtrace.limit}. */
@CoreModule("Thread::Backtrace")
public final class BacktraceLimit {
  private BacktraceLimit() {}

  @Builtin(value = "limit", kind = Builtin.Kind.SINGLETON)
  public static long limit(Context ctx, Object self) {
    return ExceptionSettings.of(ctx.runtime).backtraceLimit;
  }
}
