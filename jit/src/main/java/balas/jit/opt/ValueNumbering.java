package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.Dominators;
import balas.jit.ir.Folding;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Folds constants, and replaces a pure node or a check with an equal one that dominates it. A check
 * that has passed once cannot fail on the same inputs, whatever its exit.
 *
 * <p>Blocks come with their dominators first, so a node's inputs have had their turn, and equal
 * means having the very same inputs. Nothing is moved. Hoisting a check out of a loop could fail it
 * where the program would never have reached it; the builder peels a turn instead, whose checks
 * then dominate those of the loop.
 */
final class ValueNumbering {
  private record Available(Node node, Block block) {}

  private ValueNumbering() {}

  static void run(Graph graph) {
    Dominators dominators = new Dominators(graph);
    Map<Expression, List<Available>> table = new HashMap<>();
    for (Block block : graph.blocks()) {
      for (Node node : block.nodes) {
        node.refreshInputs();
        Node same = Folding.fold(graph, node.operation, node.type, node.detail(), node.inputs());
        if (same == null && (node.isPure() || node.operation.nature == Operation.Nature.CHECK)) {
          List<Available> candidates =
              table.computeIfAbsent(Expression.of(node), key -> new ArrayList<>(1));
          for (Available candidate : candidates) {
            same = dominators.dominates(candidate.block(), block) ? candidate.node() : same;
          }
          if (same == null) {
            candidates.add(new Available(node, block));
          }
        }
        if (same != null) {
          node.replaceWith(same);
        }
      }
    }
    graph.applyReplacements();
  }
}
