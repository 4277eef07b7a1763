package balas.ruby.compiler.graph;

import balas.jit.backend.jvm.Effort;
import balas.jit.tiering.Stress;
import balas.ruby.runtime.call.Body;
import org.jspecify.annotations.Nullable;

/**
 * What to compile, and how boldly.
 *
 * @param loopHead where to enter a running frame, or -1 to compile the whole body
 * @param piece whether the code may stop short of the body's end, for another piece to go on
 * @param sharedFrame whether that frame's locals may be seen from elsewhere
 * @param budget roughly the most nodes that inlining may bring the graph to
 * @param exhaustive whether to compile even what has never run
 * @param cautious whether to give up on any kind of bet that has once been lost at a place
 * @param effort if quick, the code counts its calls and turns, and exits when it proves hot
 * @param explained whether to keep {@link Remarks}
 */
public record Request(
    Body body,
    int loopHead,
    boolean piece,
    boolean sharedFrame,
    int budget,
    boolean exhaustive,
    boolean cautious,
    boolean explained,
    Effort effort,
    @Nullable Stress stress) {
  public boolean isLoop() {
    return loopHead >= 0;
  }
}
