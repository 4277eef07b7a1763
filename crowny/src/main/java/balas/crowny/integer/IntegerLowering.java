package balas.crowny.integer;

import balas.crowny.value.Integers;
import balas.jit.ir.Block;
import balas.jit.ir.Emitter;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Primitive;
import balas.jit.region.Primitives;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces each {@link IntegerOperation} with 64-bit arithmetic, and wraps as seldom as it can.
 *
 * <p>Wrapping commutes with sums and products, so any congruent number may stand for an integer
 * until it is compared, divided, stored or passed on. Ranges prove that no such number overflows.
 * Frame states take them as they are, and the exit wraps them.
 */
public final class IntegerLowering {
  /** How far a loop variable may grow before it is wrapped after all. */
  private static final long SLACK = Sum.LIMIT / 4;

  /** A longer sum with several users is computed once, rather than merged into each. */
  private static final int MAX_REPEATED_TERMS = 2;

  private final Emitter out;
  private final Demand demand;
  private final Ranges ranges;
  private final Map<Node, Sum> sums = new HashMap<>();

  private IntegerLowering(Graph graph) {
    this.out = new Emitter(graph);
    this.demand = new Demand(graph);
    this.ranges = new Ranges(graph);
  }

  public static void run(Graph graph) {
    ProductStepping.run(graph);
    IntegerLowering lowering = new IntegerLowering(graph);
    graph.blocks().forEach(lowering::lower);
    graph.applyReplacements();
  }

  private void lower(Block block) {
    out.moveTo(block);
    ranges.enter(block);
    for (Node phi : block.phis) {
      if (phi.type == long.class) {
        ranges.declare(phi, rangeOfPhi(phi, block));
      }
    }
    List<Node> nodes = List.copyOf(block.nodes);
    block.nodes.clear();
    for (Node node : nodes) {
      IntegerOperation operation = IntegerOperation.of(node);
      if (operation != null) {
        define(node, lower(operation, node));
        continue;
      }
      for (int i = 0; i < node.inputs().length; i++) {
        if (node.input(i).type == long.class && !node.input(i).isConstant()) {
          node.inputs()[i] = wrapped(node.input(i));
        }
      }
      if (node.operation == Operation.JUMP) {
        feedPhis(block, block.successors.getFirst());
      }
      block.nodes.add(node);
    }
  }

  private Range rangeOfPhi(Node phi, Block block) {
    if (demand.isLoopHead(block)) {
      return demand.isEager(phi) ? Range.WRAPPED : Range.within(SLACK);
    }
    Range range = ranges.of(phi.input(0), block.predecessors.getFirst());
    for (int i = 1; i < phi.inputs().length; i++) {
      range = range.union(ranges.of(phi.input(i), block.predecessors.get(i)));
    }
    return range;
  }

  private void feedPhis(Block from, Block to) {
    int edge = to.predecessors.indexOf(from);
    for (Node phi : to.phis) {
      if (phi.type == long.class) {
        long limit = demand.isEager(phi) ? Integers.MAX : SLACK;
        phi.inputs()[edge] = within(phi.input(edge).current(), limit);
      }
    }
  }

  private void define(Node node, Sum sum) {
    Node value = emit(sum);
    Node result = demand.isEager(node) ? within(value, Integers.MAX) : value;
    boolean opaque =
        demand.isEager(node) || (demand.isShared(node) && sum.terms().size() > MAX_REPEATED_TERMS);
    sums.put(node, opaque ? Sum.of(result) : sum);
    node.replaceWith(result);
  }

  private Sum lower(IntegerOperation operation, Node node) {
    Node a = node.input(0);
    Node b = node.input(node.inputs().length - 1);
    return switch (operation) {
      case ADD -> add(sumOf(a), sumOf(b), 1);
      case SUBTRACT -> add(sumOf(a), sumOf(b), -1);
      case MULTIPLY ->
          IntegerOperation.isCoefficient(b)
              ? scale(a, b.detail(Long.class))
              : IntegerOperation.isCoefficient(a)
                  ? scale(b, a.detail(Long.class))
                  : Sum.of(product(wrapped(a), wrapped(b)));
      case DIVIDE -> Sum.of(quotient(wrapped(a), wrapped(b)));
      case REMAINDER -> Sum.of(remainder(wrapped(a), wrapped(b)));
      case WRAP -> Sum.of(wrap(wrap(wrapped(a), Integers.MAX), Integers.MAX));
    };
  }

  private Sum sumOf(Node node) {
    Sum sum = sums.get(node);
    return sum != null ? sum : Sum.of(node);
  }

  private Sum add(Sum a, Sum b, long sign) {
    return atMost(a, Sum.LIMIT / 2).plus(atMost(b, Sum.LIMIT / 2), sign);
  }

  private Sum scale(Node node, long factor) {
    return atMost(sumOf(node), Sum.LIMIT / Math.max(1, Math.abs(factor))).times(factor);
  }

  private Sum atMost(Sum sum, long limit) {
    return sum.range(ranges, out.block()).magnitude() <= limit
        ? sum
        : Sum.of(wrap(emit(sum), Math.min(limit, SLACK)));
  }

  private Node product(Node a, Node b) {
    if (magnitude(a) <= SLACK / Math.max(1, magnitude(b))) {
      return bounded(out.binary(Operation.MULTIPLY, a, b), magnitude(a) * magnitude(b));
    }
    return bounded(
        out.call(Primitive.CONGRUENT_PRODUCT.callee, a, b, out.constant(Integers.MODULUS)),
        Primitives.SMALL_FACTOR * Primitives.SMALL_FACTOR);
  }

  /**
   * By a constant, it is the floor of {@code (2a + b) / 2b}. The reciprocal is a little too small,
   * which moves only ties, and those toward zero, so long as the error stays below {@code 1 / 2b}.
   */
  private Node quotient(Node a, Node b) {
    long size = b.isConstant() ? magnitude(b) : 0;
    if (b.isConstant() && size <= 1) {
      return emit(Sum.of(a).times(b.detail(Long.class)));
    } else if (size == 0 || 2 * magnitude(a) + size > Long.MAX_VALUE / size) {
      return bounded(out.call(Primitive.NEAREST_QUOTIENT.callee, a, b), magnitude(a));
    }
    long scale = size % 2 + 1;
    Sum dividend =
        Sum.of(scale * size / 2).plus(Sum.of(a), scale * Long.signum(b.detail(Long.class)));
    Node reciprocal = out.constant(Long.divideUnsigned(-1L, scale * size));
    return bounded(
        out.call(Primitive.MULTIPLY_HIGH.callee, emit(dividend), reciprocal),
        Integers.divide(magnitude(a), size));
  }

  private Node remainder(Node a, Node b) {
    long size = b.isConstant() && magnitude(b) > 0 ? magnitude(b) / 2 : magnitude(a);
    Node multiple = out.binary(Operation.MULTIPLY, quotient(a, b), b);
    return bounded(out.binary(Operation.SUBTRACT, a, multiple), size);
  }

  private Node wrapped(Node original) {
    return within(original.current(), Integers.MAX);
  }

  private Node within(Node value, long limit) {
    return magnitude(value) <= limit ? value : wrap(value, limit);
  }

  private Node wrap(Node value, long limit) {
    if (value.isConstant()) {
      return out.constant(Integers.wrap(value.detail(Long.class)));
    }
    Node modulus = out.constant(Integers.MODULUS);
    Node reciprocal = out.constant(Integers.RECIPROCAL);
    return bounded(
        out.call(Primitive.WRAP.callee, value, out.constant(limit), modulus, reciprocal), limit);
  }

  private Node emit(Sum sum) {
    return bounded(sum.emit(out), sum.range(ranges, out.block()));
  }

  private Node bounded(Node node, long magnitude) {
    return bounded(node, Range.within(magnitude));
  }

  /** A node that came of folding is older than what is known here, and may have other users. */
  private Node bounded(Node node, Range range) {
    List<Node> emitted = out.block().nodes;
    return !emitted.isEmpty() && emitted.getLast() == node ? ranges.declare(node, range) : node;
  }

  private long magnitude(Node value) {
    return ranges.of(value, out.block()).magnitude();
  }
}
