package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;

/**
 * Drops the nodes whose values nothing needs, cycles of phis included.
 *
 * <p>It marks from what must stay, which is effects, checks and the values of frame states, and
 * sweeps the rest. Counting uses would be cheaper, but would keep a loop counter that only feeds
 * itself. Control flow is left as it is: a branch whose arms have emptied is HotSpot's to remove.
 */
final class DeadCode {
  private DeadCode() {}

  static void run(Graph graph) {
    BitSet needed = new BitSet();
    Deque<Node> work = new ArrayDeque<>();
    for (Block block : graph.blocks()) {
      for (Node node : block.nodes) {
        if (!node.isDroppable()) {
          work.push(node);
        }
      }
    }
    for (FrameState state : graph.states()) {
      Collections.addAll(work, state.values);
    }
    while (!work.isEmpty()) {
      Node node = work.pop();
      if (!needed.get(node.id)) {
        needed.set(node.id);
        Collections.addAll(work, node.inputs());
      }
    }
    for (Block block : graph.blocks()) {
      block.phis.removeIf(node -> !needed.get(node.id));
      block.nodes.removeIf(node -> !needed.get(node.id));
    }
  }
}
