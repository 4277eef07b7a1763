package balas.crowny.integer;

import balas.jit.ir.Block;
import balas.jit.ir.Condition;
import balas.jit.ir.Dominators;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The range of each integer, narrowed by the comparisons on the way to a block. So after {@code i <
 * n}, {@code i + 1} cannot wrap. An integer of which nothing was said is a wrapped one.
 */
final class Ranges {
  private record Fact(Block from, Range range) {}

  private final Dominators dominators;
  private final Map<Node, Range> declared = new HashMap<>();
  private final Map<Node, List<Fact>> facts = new HashMap<>();

  Ranges(Graph graph) {
    this.dominators = new Dominators(graph);
  }

  /** Returns the node. Whatever folded to a node that has a range already keeps that. */
  Node declare(Node node, Range range) {
    declared.putIfAbsent(node, range);
    return node;
  }

  Range of(Node node, Block at) {
    if (node.isConstant()) {
      return new Range(node.detail(Long.class), node.detail(Long.class));
    }
    Range range = declared.getOrDefault(node, Range.WRAPPED);
    for (Fact fact : facts.getOrDefault(node, List.of())) {
      if (dominators.dominates(fact.from, at)) {
        range = range.intersection(fact.range);
      }
    }
    return range;
  }

  /** Learns from the branch that leads to a block, if that is the only way there. */
  void enter(Block block) {
    if (block.predecessors.size() != 1) {
      return;
    }
    Block above = block.predecessors.getFirst();
    Node test = above.end().operation == Operation.BRANCH ? above.end().input(0) : above.end();
    if (test.operation != Operation.COMPARE || test.input(0).type != long.class) {
      return;
    }
    Condition condition = test.detail(Condition.class);
    boolean taken = above.successors.getFirst() == block;
    boolean less = condition.holds(true, false, false) == taken;
    boolean equal = condition.holds(false, true, false) == taken;
    boolean greater = condition.holds(false, false, true) == taken;
    if (less != greater) {
      order(test.input(less ? 0 : 1), test.input(less ? 1 : 0), equal ? 0 : 1, block);
    }
  }

  private void order(Node lower, Node upper, long gap, Block block) {
    note(lower, new Range(Long.MIN_VALUE, of(upper, block).high() - gap), block);
    note(upper, new Range(of(lower, block).low() + gap, Long.MAX_VALUE), block);
  }

  private void note(Node node, Range range, Block block) {
    facts.computeIfAbsent(node, _ -> new ArrayList<>()).add(new Fact(block, range));
  }
}
