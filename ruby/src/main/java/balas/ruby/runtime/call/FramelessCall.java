package balas.ruby.runtime.call;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/**
 * A call of code that has no frames in the JVM. The frame of {@link #run} stands for it in a
 * backtrace.
 */
public abstract class FramelessCall {
  private @Nullable FramelessCall outer;

  /** The one that was under way in this fiber when this one began. */
  public final @Nullable FramelessCall outer() {
    return outer;
  }

  /** Null if a backtrace is not to show it. */
  public abstract @Nullable String label();

  protected abstract Object perform(Context ctx);

  public final Object run(Context ctx) {
    outer = ctx.framelessCall;
    ctx.framelessCall = this;
    try {
      return perform(ctx);
    } finally {
      ctx.framelessCall = outer;
    }
  }
}
