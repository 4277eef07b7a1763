package balas.jit.opt;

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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Drops the overflow checks, index checks and guards that cannot fail. Each long has an interval
 * from its definition, which the branches and guards before a use narrow further.
 *
 * <p>An interval holds every value that the node can have; a fact holds only in the blocks that its
 * own dominates. A loop's phi is not iterated. One that only counts up without wrapping is bounded
 * below by its first value, one that is masked is bounded by the mask, and any other is unknown.
 * Facts also relate two values, which is how {@code i < size} removes the check of {@code a[i]}
 * with neither known.
 */
final class RangeAnalysis {
  /** A value stands in this relation to {@code other}, from some point in {@code block} on. */
  private record Fact(Condition condition, Node other, Block block) {}

  private final Graph graph;
  private final Dominators dominators;
  private final Map<Node, Interval> intervals = new HashMap<>();
  private final Map<Node, List<Fact>> facts = new HashMap<>();
  private final Map<Node, Block> homes = new HashMap<>();

  private RangeAnalysis(Graph graph) {
    this.graph = graph;
    this.dominators = new Dominators(graph);
  }

  static void run(Graph graph) {
    RangeAnalysis analysis = new RangeAnalysis(graph);
    graph.blocks().forEach(analysis::survey);
    graph.blocks().forEach(analysis::visit);
    graph.applyReplacements();
  }

  private void survey(Block block) {
    for (Node node : block.nodes) {
      if (node.operation == Operation.ADD) {
        homes.put(node, block);
      }
    }
    for (int i = 0; block.end().operation == Operation.BRANCH && i < 2; i++) {
      if (block.successors.get(i).predecessors.size() == 1) {
        learn(block.end().input(0), i == 0, block.successors.get(i));
      }
    }
  }

  private void learn(Node test, boolean holds, Block block) {
    if (test.operation == Operation.NOT) {
      learn(test.input(0), !holds, block);
    } else if (test.operation == (holds ? Operation.AND : Operation.OR)) {
      learn(test.input(0), holds, block);
      learn(test.input(1), holds, block);
    } else if (test.operation == Operation.COMPARE && test.input(0).type == long.class) {
      Condition condition = test.detail(Condition.class);
      learn(
          test.input(0), holds ? condition : condition.negatedForIntegers(), test.input(1), block);
    }
  }

  private void learn(Node a, Condition condition, Node b, Block block) {
    note(a, new Fact(condition, b, block));
    note(b, new Fact(condition.mirrored(), a, block));
  }

  private void note(Node value, Fact fact) {
    if (!value.isConstant()) {
      facts.computeIfAbsent(value, _ -> new ArrayList<>(2)).add(fact);
    }
  }

  private void visit(Block block) {
    for (Node phi : block.phis) {
      if (phi.type == long.class) {
        intervals.put(phi, ofPhi(phi, block));
      }
    }
    for (int i = 0; i < block.nodes.size(); i++) {
      Node node = block.nodes.get(i);
      if (node.type == long.class) {
        intervals.put(node, compute(node, block));
      }
      Node simpler = node.exit() == null ? null : unchecked(node, block);
      if (simpler != null) {
        node.replaceWith(simpler);
        if (!simpler.isConstant() && simpler != node.input(0)) {
          block.nodes.set(i, simpler);
        }
      }
      if (node.operation == Operation.GUARD) {
        learn(node.input(0), true, block);
      } else if (node.operation == Operation.CHECK_INDEX) {
        learn(node.input(0), Condition.LESS, node.input(1), block);
        learn(node.input(0), Condition.GREATER_EQUAL, graph.constant(0L), block);
      }
    }
  }

  /** What the check comes to if it cannot fail; otherwise null. */
  private @Nullable Node unchecked(Node check, Block block) {
    switch (check.operation) {
      case GUARD:
        Node test = check.input(0);
        return test.operation == Operation.COMPARE
                && test.input(0).type == long.class
                && holds(test.input(0), test.detail(Condition.class), test.input(1), block)
            ? graph.constant(true)
            : null;
      case CHECK_INDEX:
        return at(check.input(0), block).low() >= 0
                && holds(check.input(0), Condition.LESS, check.input(1), block)
            ? check.input(0)
            : null;
      case ADD_EXACT, SUBTRACT_EXACT, MULTIPLY_EXACT:
        Operation wrapping =
            check.operation == Operation.ADD_EXACT
                ? Operation.ADD
                : check.operation == Operation.SUBTRACT_EXACT
                    ? Operation.SUBTRACT
                    : Operation.MULTIPLY;
        return exactly(check.operation, check, block) == null
            ? null
            : graph.newNode(wrapping, long.class, null, check.inputs());
      case FLOOR_DIVIDE, FLOOR_MODULO:
        long divisor = check.input(1).isConstant() ? check.input(1).detail(Long.class) : 0;
        if (divisor <= 0 || Long.bitCount(divisor) != 1) {
          return null;
        }
        boolean divides = check.operation == Operation.FLOOR_DIVIDE;
        return graph.newNode(
            divides ? Operation.SHIFT_RIGHT : Operation.AND,
            long.class,
            null,
            check.input(0),
            divides
                ? graph.constant(Long.numberOfTrailingZeros(divisor))
                : graph.constant(divisor - 1));
      default:
        return null;
    }
  }

  private boolean holds(Node a, Condition condition, Node b, Block block) {
    for (Fact fact : facts.getOrDefault(a, List.of())) {
      if (fact.other == b
          && fact.condition == condition
          && dominators.dominates(fact.block, block)) {
        return true;
      }
    }
    return at(a, block).always(condition, at(b, block));
  }

  private Interval at(Node value, Block block) {
    Interval interval = defined(value);
    for (Fact fact : facts.getOrDefault(value, List.of())) {
      if (dominators.dominates(fact.block, block)) {
        interval = interval.where(fact.condition, defined(fact.other));
      }
    }
    return interval;
  }

  private Interval defined(Node value) {
    return value.isConstant()
        ? Interval.of(value.detail(Number.class).longValue())
        : intervals.getOrDefault(value, Interval.ALL);
  }

  private @Nullable Interval exactly(Operation exact, Node node, Block block) {
    return at(node.input(0), block).exactly(exact, at(node.input(1), block));
  }

  private Interval compute(Node node, Block block) {
    Interval result =
        switch (node.operation) {
          case CONVERT -> node.input(0).type == int.class ? Interval.INTS : null;
          case ADD, ADD_EXACT -> exactly(Operation.ADD_EXACT, node, block);
          case SUBTRACT, SUBTRACT_EXACT -> exactly(Operation.SUBTRACT_EXACT, node, block);
          case MULTIPLY, MULTIPLY_EXACT -> exactly(Operation.MULTIPLY_EXACT, node, block);
          case AND, OR, XOR, FLOOR_DIVIDE, FLOOR_MODULO, CHECK_INDEX, SHIFT_LEFT, SHIFT_RIGHT ->
              bounded(node.operation, at(node.input(0), block), at(node.input(1), block));
          default -> null;
        };
    return result == null ? Interval.ALL : result;
  }

  private static @Nullable Interval bounded(Operation operation, Interval a, Interval b) {
    boolean fixedCount = b.low() == b.high() && b.low() >= 0 && b.low() < Long.SIZE - 1;
    return switch (operation) {
      case AND ->
          a.low() < 0 && b.low() < 0
              ? null
              : new Interval(
                  0,
                  a.low() < 0 ? b.high() : b.low() < 0 ? a.high() : Math.min(a.high(), b.high()));
      case OR, XOR ->
          a.low() < 0 || b.low() < 0
              ? null
              : new Interval(0, -1L >>> Long.numberOfLeadingZeros(a.high() | b.high() | 1));
      case FLOOR_DIVIDE -> b.low() > 0 ? a.exactly(operation, b) : null;
      case FLOOR_MODULO -> b.low() >= 0 && b.high() > 0 ? new Interval(0, b.high() - 1) : null;
      case CHECK_INDEX -> b.high() > 0 ? new Interval(0, b.high() - 1) : null;
      case SHIFT_LEFT ->
          fixedCount ? a.exactly(Operation.MULTIPLY_EXACT, Interval.of(1L << b.low())) : null;
      default -> fixedCount ? a.exactly(operation, b) : a.union(Interval.of(0));
    };
  }

  private Interval ofPhi(Node phi, Block block) {
    Interval result = null;
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = 0; i < phi.inputs().length; i++) {
      Node input = phi.input(i);
      Block from = block.predecessors.get(i);
      long step = dominators.dominates(block, from) ? stepOf(input, phi) : 0;
      if (step != 0) {
        high = step > 0 ? Long.MAX_VALUE : high;
        low = step < 0 ? Long.MIN_VALUE : low;
      } else if (input != phi) {
        Interval given = dominators.dominates(block, from) ? masked(input) : at(input, from);
        result = result == null ? given : result.union(given);
      }
    }
    return result == null ? Interval.ALL : result.union(new Interval(low, high));
  }

  /** Of a value that the walk has not come to yet. */
  private Interval masked(Node value) {
    boolean byConstant =
        (value.operation == Operation.AND || value.operation == Operation.FLOOR_MODULO)
            && value.input(1).isConstant();
    return byConstant
        ? Objects.requireNonNullElse(
            bounded(value.operation, Interval.ALL, defined(value.input(1))), Interval.ALL)
        : defined(value);
  }

  /** The sign of what {@code next} adds to {@code phi} without wrapping, or zero if unknown. */
  private long stepOf(Node next, Node phi) {
    if (next.inputs().length != 2 || next.input(0) != phi || !next.input(1).isConstant()) {
      return 0;
    }
    return switch (next.operation) {
      case ADD_EXACT -> Long.signum(next.input(1).detail(Long.class));
      case SUBTRACT_EXACT -> -Long.signum(next.input(1).detail(Long.class));
      case ADD ->
          next.input(1).detail(Long.class) == 1
                  && at(phi, Objects.requireNonNull(homes.get(next))).high() < Long.MAX_VALUE
              ? 1
              : 0;
      default -> 0;
    };
  }
}
