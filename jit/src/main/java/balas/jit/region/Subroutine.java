package balas.jit.region;

import balas.jit.ir.Graph;

/**
 * A constant receiver that stands for another graph, so that a call on it can stay in native code.
 * The graph takes the receiver and then longs, returns a long, and has no exits. The front end must
 * bound the depth of calls, and run them on a stack with {@link Region#MAX_FRAME_BYTES} for each.
 */
public interface Subroutine {
  Graph graph();
}
