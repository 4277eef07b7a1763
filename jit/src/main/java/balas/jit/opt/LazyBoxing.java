package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.BoxTag;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Stops boxing numbers for phis that only frame states read.
 *
 * <p>A local that is dead at a loop's head must still be right after an exit, where a program can
 * look at it. Such a phi is split in two: a reference, which is a tag when the value is a number,
 * and that number's bits. Only an exit puts them together.
 */
final class LazyBoxing {
  private LazyBoxing() {}

  static void run(Graph graph) {
    Map<Node, Block> chosen = worthSplitting(unreadPhis(graph));
    Map<Node, Node> pairs = new HashMap<>();
    chosen.forEach(
        (phi, block) ->
            pairs.put(
                phi,
                graph.newNode(
                    Operation.TAGGED,
                    Object.class,
                    null,
                    graph.newPhi(block, Object.class),
                    graph.newPhi(block, long.class))));
    chosen.forEach(
        (phi, block) -> {
          Node pair = Objects.requireNonNull(pairs.get(phi));
          for (int i = 0; i < phi.inputs().length; i++) {
            Node[] halves = split(graph, phi.input(i), block.predecessors.get(i), pairs);
            pair.input(0).addInput(halves[0]);
            pair.input(1).addInput(halves[1]);
          }
          phi.replaceWith(pair);
        });
    graph.applyReplacements();
  }

  private static Node[] split(Graph graph, Node value, Block from, Map<Node, Node> pairs) {
    Node pair = pairs.get(value);
    if (pair != null) {
      return pair.inputs();
    } else if (!isNumberBox(value)) {
      return new Node[] {value, graph.constant(0L)};
    } else if (value.type == Long.class) {
      return new Node[] {graph.reference(BoxTag.LONG), value.input(0)};
    }
    Node bits = graph.newNode(Operation.REINTERPRET, long.class, null, value.input(0));
    from.nodes.add(from.nodes.size() - 1, bits);
    return new Node[] {graph.reference(BoxTag.DOUBLE), bits};
  }

  /** The reference phis whose values reach no instruction, even through other phis. */
  private static Map<Node, Block> unreadPhis(Graph graph) {
    Map<Node, Block> unread = new LinkedHashMap<>();
    Deque<Node> read = new ArrayDeque<>();
    for (Block block : graph.blocks()) {
      for (Node phi : block.phis) {
        if (!phi.type.isPrimitive()) {
          unread.put(phi, block);
        }
      }
      for (Node node : block.nodes) {
        Collections.addAll(read, node.inputs());
      }
    }
    while (!read.isEmpty()) {
      Node node = read.pop();
      if (unread.remove(node) != null) {
        Collections.addAll(read, node.inputs());
      }
    }
    return unread;
  }

  /** Those that a box flows into. */
  private static Map<Node, Block> worthSplitting(Map<Node, Block> unread) {
    Map<Node, Block> chosen = new LinkedHashMap<>();
    for (int before = -1; before != chosen.size(); ) {
      before = chosen.size();
      unread.forEach(
          (phi, block) -> {
            for (Node input : phi.inputs()) {
              if (isNumberBox(input) || chosen.containsKey(input)) {
                chosen.put(phi, block);
              }
            }
          });
    }
    return chosen;
  }

  private static boolean isNumberBox(Node node) {
    return node.operation == Operation.BOX
        && (node.type == Long.class || node.type == Double.class);
  }
}
