package balas.ruby.interpreter;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;

/** What a frame that compiled code has handed back must finish before its next instruction. */
public interface Resumption {
  /** Leaves {@code frame.pc} at the instruction to go on from, or throws as that one would. */
  void resume(Context ctx, Frame frame);
}
