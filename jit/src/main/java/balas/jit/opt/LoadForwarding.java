package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Construction;
import balas.jit.ir.Folding;
import balas.jit.ir.Graph;
import balas.jit.ir.Member;
import balas.jit.ir.NaturalLoop;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces a load with the value last loaded from, or stored to, the same place. What is known
 * flows forwards and is intersected at joins. A call that writes forgets everything, and the head
 * of a loop forgets what the loop may write.
 *
 * <p>Two places may be the same if they are the same field, or elements of the same type of array,
 * so a store forgets all of those. No other thread can write meanwhile, since threads switch only
 * inside calls and at exits. Forgetting at a loop's head gives up a little that iterating to a
 * fixed point would keep, and lets one walk do.
 */
final class LoadForwarding {
  /** Bounds the cost of each store and each join. */
  private static final int MAX_KNOWN = 128;

  private LoadForwarding() {}

  static void run(Graph graph) {
    Map<Block, Map<Expression, Node>> atEnd = new HashMap<>();
    Map<Block, NaturalLoop> loops = new HashMap<>();
    NaturalLoop.all(graph).forEach(loop -> loops.put(loop.head(), loop));
    for (Block block : graph.blocks()) {
      Map<Expression, Node> known = atStart(block, atEnd);
      NaturalLoop loop = loops.get(block);
      if (loop != null) {
        forgetWritten(loop, known);
      }
      for (Node node : block.nodes) {
        node.refreshInputs();
        if (known.size() > MAX_KNOWN) {
          known.clear();
        }
        Node same = Folding.fold(graph, node.operation, node.type, node.detail(), node.inputs());
        if (same != null) {
          node.replaceWith(same);
        } else {
          visit(node, known);
        }
      }
      atEnd.put(block, known);
    }
    graph.applyReplacements();
  }

  private static Map<Expression, Node> atStart(
      Block block, Map<Block, Map<Expression, Node>> atEnd) {
    Map<Expression, Node> known = null;
    for (Block predecessor : block.predecessors) {
      Map<Expression, Node> incoming = atEnd.get(predecessor);
      if (incoming == null) {
        continue;
      } else if (known == null) {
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
      case STORE_FIELD, STORE_ELEMENT -> {
        Expression place = placeOf(node);
        known.keySet().removeIf(place::mayAlias);
        remember(known, place, node.input(node.inputs().length - 1));
      }
      case NEW -> {
        List<Member> fields = node.detail(Construction.class).fields();
        for (int i = 0; i < fields.size(); i++) {
          remember(known, placeOf(fields.get(i), node), node.input(i));
        }
      }
      case CALL -> {
        if (node.detail(Callee.class).access() == Callee.Access.WRITES) {
          known.clear();
        }
      }
      default -> {}
    }
  }

  private static void forgetWritten(NaturalLoop loop, Map<Expression, Node> known) {
    for (Node node : loop.nodes()) {
      if (node.operation == Operation.STORE_FIELD || node.operation == Operation.STORE_ELEMENT) {
        known.keySet().removeIf(placeOf(node)::mayAlias);
      } else if (node.operation == Operation.CALL) {
        visit(node, known);
      }
    }
  }

  /** The load that would give what the store has written. */
  private static Expression placeOf(Node store) {
    Node holder = store.input(0);
    return store.operation == Operation.STORE_FIELD
        ? placeOf(store.detail(Member.class), holder)
        : new Expression(
            Operation.LOAD_ELEMENT, holder.type.getComponentType(), null, holder, store.input(1));
  }

  private static Expression placeOf(Member field, Node object) {
    return new Expression(Operation.LOAD_FIELD, field.type(), field, object);
  }

  private static void remember(Map<Expression, Node> known, Expression place, Node value) {
    if (!value.isConstant() || value.detail() != null) {
      known.put(place, value);
    }
  }
}
