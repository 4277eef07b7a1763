package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.BitSet;
import java.util.List;

/**
 * Moves into the exits the allocations that only frame states refer to. No instruction has seen
 * such an object, so it is just as its constructor left it. Boxes need no rebuilding of their own:
 * an exit boxes whatever is primitive.
 */
final class AllocationRemoval {
  private AllocationRemoval() {}

  static void run(Graph graph) {
    BitSet used = new BitSet();
    for (Block block : graph.blocks()) {
      for (List<Node> nodes : List.of(block.phis, block.nodes)) {
        for (Node node : nodes) {
          for (Node input : node.inputs()) {
            used.set(input.id);
          }
        }
      }
    }
    for (Block block : graph.blocks()) {
      for (Node node : block.nodes) {
        if (node.operation == Operation.NEW && !used.get(node.id)) {
          Node[] arguments = node.inputs().clone();
          lighten(arguments);
          node.replaceWith(
              graph.newNode(Operation.REMOVED_NEW, node.type, node.detail(), arguments));
        }
      }
    }
    graph.applyReplacements();
    for (FrameState state : graph.states()) {
      lighten(state.values);
    }
  }

  /** Looks through boxes. */
  private static void lighten(Node[] values) {
    for (int i = 0; i < values.length; i++) {
      if (values[i].operation == Operation.BOX) {
        values[i] = values[i].input(0);
      }
    }
  }
}
