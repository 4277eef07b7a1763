package balas.crowny.interpreter;

import balas.crowny.bytecode.RegisterCode;

/** The compiler, as the register interpreter sees it. */
public interface Tier {
  /** Told of each arrival at a region's start. Returns where the interpreter is to go on. */
  int reach(RegisterCode code, int pc, Object[] frame, long depth);
}
