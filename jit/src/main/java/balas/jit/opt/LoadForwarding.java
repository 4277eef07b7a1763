package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Graph;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.HashMap;
import java.util.Map;

/**
 * Replaces a load with the value last loaded from, or stored to, the same place. What is known
 * flows forwards and is intersected at joins; a loop head and a call that writes forget everything.
 */
final class LoadForwarding {
  /** Bounds the cost of each store and each join. */
  private static final int MAX_KNOWN = 128;

  private LoadForwarding() {}

  static void run(Graph graph) {
    Map<Block, Map<Expression, Node>> atEnd = new HashMap<>();
    for (Block block : graph.blocks()) {
      Map<Expression, Node> known = atStart(block, atEnd);
      for (Node node : block.nodes) {
        node.refreshInputs();
        if (known.size() > MAX_KNOWN) {
          known.clear();
        }
        visit(node, known);
      }
      atEnd.put(block, known);
    }
    graph.applyReplacements();
  }

  private static Map<Expression, Node> atStart(
      Block block, Map<Block, Map<Expression, Node>> atEnd) {
    Map<Expression, Node> known = null;
    for (Block predecessor : block.predecessors) {
      Map<Expression, Node> incoming = atEnd.getOrDefault(predecessor, Map.of());
      if (known == null) {
        known = new HashMap<>(incoming);
      } else {
        known.entrySet().retainAll(incoming.entrySet());
      }
    }
    return known == null ? new HashMap<>() : known;
  }

  private static void visit(Node node, Map<Expression, Node> known) {
    switch (node.operation) {
      // Casts count too, since the loads that follow go through them.
      case LOAD_FIELD, LOAD_ELEMENT, CAST, NARROW -> {
        Node earlier = known.putIfAbsent(Expression.of(node), node);
        if (earlier != null) {
          node.replaceWith(earlier);
        }
      }
      case STORE_FIELD -> {
        Member field = node.detail(Member.class);
        store(
            known,
            new Expression(Operation.LOAD_FIELD, field.type(), field, node.input(0)),
            node.input(1));
      }
      case STORE_ELEMENT ->
          store(
              known,
              new Expression(
                  Operation.LOAD_ELEMENT,
                  node.input(0).type.getComponentType(),
                  null,
                  node.input(0),
                  node.input(1)),
              node.input(2));
      case CALL -> {
        if (node.detail(Callee.class).access() == Callee.Access.WRITES) {
          known.clear();
        }
      }
      default -> {}
    }
  }

  private static void store(Map<Expression, Node> known, Expression place, Node value) {
    known.keySet().removeIf(place::mayAlias);
    if (!value.isConstant() || value.detail() != null) {
      known.put(place, value);
    }
  }
}
