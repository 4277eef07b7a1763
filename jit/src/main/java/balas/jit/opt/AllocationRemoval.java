package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.BitSet;

/**
 * Moves into the exits the allocations, and the pure calls, that only frame states refer to. No
 * instruction has seen such an object, so it is just as it was made. Boxes need no rebuilding of
 * their own: an exit boxes whatever is primitive.
 *
 * <p>It comes last, since the other passes remove the uses that stand in its way. An exit then has
 * more to save and to do, but it is taken a few times at most, and the allocation ran on every
 * turn.
 */
final class AllocationRemoval {
  private AllocationRemoval() {}

  static void run(Graph graph) {
    BitSet used = new BitSet();
    for (Block block : graph.blocks()) {
      block.phis.forEach(phi -> markInputs(phi, used));
    }
    // Backwards, so that what only a removed node uses is removed too.
    for (Block block : graph.blocks().reversed()) {
      for (Node node : block.nodes.reversed()) {
        boolean movable =
            node.isFilledAllocation()
                || (node.detail() instanceof Callee callee
                    && node.isPure()
                    && callee.isStatic()
                    && !node.type.isPrimitive());
        if (movable && !used.get(node.id)) {
          node.replaceWith(graph.removed(node));
        } else {
          markInputs(node, used);
        }
      }
    }
    graph.applyReplacements();
    for (FrameState state : graph.states()) {
      lighten(state.values);
    }
  }

  private static void markInputs(Node node, BitSet used) {
    for (Node input : node.inputs()) {
      used.set(input.id);
    }
  }

  /** Looks through boxes. */
  private static void lighten(Node[] values) {
    for (int i = 0; i < values.length; i++) {
      if (values[i].operation == Operation.BOX) {
        values[i] = values[i].input(0);
      } else if (values[i].isFloating()) {
        lighten(values[i].inputs());
      }
    }
  }
}
