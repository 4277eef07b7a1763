package balas.ruby.compiler.support;

import balas.ruby.interpreter.Resumption;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;

/** Compiled code that takes over a running frame at the head of a loop. */
public abstract class LoopEntry {
  /** What a piece of a body returns once it has left the frame at the start of the next. */
  public static final Resumption NEXT_PIECE = (ctx, frame) -> ctx.poll();

  /** Returns the frame's result, or a {@code Resumption} if the interpreter is to go on. */
  public abstract Object enter(Context ctx, Frame frame);
}
