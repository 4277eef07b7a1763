package balas.crowny.integer;

import static balas.crowny.integer.IntegerOperation.ADD;
import static balas.crowny.integer.IntegerOperation.MULTIPLY;
import static balas.crowny.integer.IntegerOperation.SUBTRACT;

import balas.jit.ir.Block;
import balas.jit.ir.Dominators;
import balas.jit.ir.Emitter;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Makes a product of a loop's counters a variable of that loop, which is stepped by additions:
 * {@code (i + a)(j + b) = ij + bi + aj + ab}.
 *
 * <p>A product is soon far out of range, and wrapping it takes two more multiplications. The
 * stepped one is out of range only once in many turns. A product that need not be wrapped is left
 * alone.
 */
final class ProductStepping {
  /** With larger steps, the sum would be out of range too often for the processor to foresee. */
  private static final long LARGEST_STEP = 16;

  private record Counter(Block head, Node phi, long step) {}

  private final Emitter out;
  private final Map<Node, Counter> counters = new HashMap<>();

  private ProductStepping(Graph graph) {
    out = new Emitter(graph);
  }

  static void run(Graph graph) {
    ProductStepping stepping = new ProductStepping(graph);
    Demand demand = new Demand(graph);
    Dominators dominators = new Dominators(graph);
    int known = graph.nodeCount();
    for (Block block : graph.blocks()) {
      if (demand.isLoopHead(block) && block.predecessors.size() == 2) {
        block.phis.forEach(phi -> stepping.noteCounter(block, phi));
      }
      for (Node node : List.copyOf(block.nodes)) {
        if (node.id < known && IntegerOperation.of(node) == MULTIPLY && demand.isEager(node)) {
          Counter i = stepping.counters.get(node.input(0));
          Counter j = stepping.counters.get(node.input(1));
          if (i != null
              && j != null
              && i.head == j.head
              && dominators.dominates(block, i.head.predecessors.getLast())) {
            block.nodes.remove(node);
            node.replaceWith(stepping.productOf(i, j));
          }
        }
      }
    }
    graph.applyReplacements();
  }

  private void noteCounter(Block head, Node phi) {
    Node next = phi.input(1);
    IntegerOperation operation = IntegerOperation.of(next);
    if ((operation == ADD || operation == SUBTRACT)
        && next.input(0) == phi
        && next.input(1).constantValue() instanceof Long step
        && Math.abs(step) <= LARGEST_STEP) {
      counters.put(phi, new Counter(head, phi, operation == ADD ? step : -step));
    }
  }

  private Node productOf(Counter i, Counter j) {
    List<Block> edges = i.head.predecessors;
    Node first =
        atEndOf(edges.getFirst(), () -> out.call(MULTIPLY.callee, i.phi.input(0), j.phi.input(0)));
    Node product = out.graph.newPhi(i.head, long.class, first);
    product.addInput(
        atEndOf(
            edges.getLast(),
            () ->
                plus(
                    plus(plus(product, times(i.phi, j.step)), times(j.phi, i.step)),
                    out.constant(i.step * j.step))));
    return product;
  }

  private Node plus(Node a, Node b) {
    return out.call(ADD.callee, a, b);
  }

  private Node times(Node a, long factor) {
    return out.call(MULTIPLY.callee, a, out.constant(factor));
  }

  private Node atEndOf(Block block, Supplier<Node> emission) {
    Node jump = block.nodes.removeLast();
    out.moveTo(block);
    Node value = emission.get();
    block.nodes.add(jump);
    return value;
  }
}
