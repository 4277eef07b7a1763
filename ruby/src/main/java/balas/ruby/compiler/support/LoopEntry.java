package balas.ruby.compiler.support;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;

/** Compiled code that takes over a running frame at the head of a loop. */
public abstract class LoopEntry {
  /** Returns the frame's result, or a {@code Resumption} if the interpreter is to go on. */
  public abstract Object enter(Context ctx, Frame frame);
}
