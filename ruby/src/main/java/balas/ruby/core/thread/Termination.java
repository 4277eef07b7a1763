package balas.ruby.core.thread;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyProc;

/** Ends a thread or a fiber. It runs {@code ensure} clauses, and nothing can rescue it. */
public final class Termination extends Unwind {
  private static final long serialVersionUID = 1L;

  /** Whether it ends just the fiber that it is thrown in. */
  final boolean fiberOnly;

  Termination(boolean fiberOnly) {
    this.fiberOnly = fiberOnly;
  }

  /** What has left the block of a thread or fiber. A jump cannot go on into another stack. */
  public static Unwind atBottom(Context ctx, Throwable thrown) {
    if (thrown instanceof Jump jump) {
      return jump.target instanceof RubyProc
          ? ctx.errors.localJumpError("break from proc-closure", "break", jump.value)
          : ctx.errors.localJumpError("unexpected return", "return", jump.value);
    }
    return Unwind.from(ctx, thrown);
  }
}
