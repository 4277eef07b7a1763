package balas.jit.region;

import balas.jit.ir.Block;
import balas.jit.ir.Condition;
import balas.jit.ir.Exit;
import balas.jit.ir.Folding;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.Arrays;
import java.util.Objects;

/** Runs a region node by node. It is the reference for native code, and no tier. */
public final class Evaluator implements RegionCode {
  private final Region region;
  private long[] state = {};
  private Object[] arrays = {};

  public Evaluator(Region region) {
    this.region = region;
  }

  @Override
  public int run(long[] newState, Object[] newArrays) {
    state = newState;
    arrays = newArrays;
    return (int) call(region.root, Arrays.copyOfRange(state, Region.PARAMETERS, region.results));
  }

  private long call(Graph graph, long[] arguments) {
    long[] values = new long[graph.nodeCount()];
    for (int i = 0; i < arguments.length; i++) {
      values[graph.parameters.get(i).id] = arguments[i];
    }
    for (Block block = graph.entry; ; ) {
      for (Node node : block.nodes) {
        if (node.operation == Operation.RETURN) {
          return read(node.input(0), values);
        } else if (!step(node, values)) {
          return leave(Objects.requireNonNull(node.exit()), values);
        }
      }
      boolean second =
          block.end().operation == Operation.BRANCH && read(block.end().input(0), values) == 0;
      Block next = block.successors.get(second ? 1 : 0);
      long[] incoming = new long[next.phis.size()];
      for (int i = 0; i < incoming.length; i++) {
        incoming[i] = read(next.phis.get(i).input(next.predecessors.indexOf(block)), values);
      }
      for (int i = 0; i < incoming.length; i++) {
        values[next.phis.get(i).id] = incoming[i];
      }
      block = next;
    }
  }

  private int leave(Exit exit, long[] values) {
    Node[] saved = exit.state().values;
    for (int i = 0; i < saved.length; i++) {
      state[region.results + i] = read(saved[i], values);
    }
    return region.numberOf(exit);
  }

  /** Returns false if the node exits. */
  private boolean step(Node node, long[] values) {
    long[] in = new long[node.inputs().length];
    for (int i = 0; i < in.length; i++) {
      in[i] = read(node.input(i), values);
    }
    if (node.operation == Operation.EXIT || node.operation == Operation.GUARD) {
      return in.length > 0 && in[0] != 0;
    } else if (node.operation.nature == Operation.Nature.CHECK) {
      try {
        values[node.id] = Folding.onLongs(node.operation, in[0], in[1]);
      } catch (ArithmeticException | IndexOutOfBoundsException e) {
        return false;
      }
    } else if (node.operation.nature != Operation.Nature.END) {
      long result = compute(node, in);
      values[node.id] = node.type == int.class ? (int) result : result;
    }
    return true;
  }

  private long compute(Node node, long[] in) {
    boolean floats = in.length > 0 && node.input(0).type == double.class;
    return switch (node.operation) {
      case NEGATE -> floats ? in[0] ^ Long.MIN_VALUE : -in[0];
      case NOT -> in[0] ^ 1;
      case REINTERPRET, ARRAY_LENGTH -> in[0];
      case CONVERT ->
          floats ? (long) real(in[0]) : node.type == double.class ? bits((double) in[0]) : in[0];
      case COMPARE -> holds(node.detail(Condition.class), floats, in[0], in[1]) ? 1 : 0;
      case LOAD_ELEMENT ->
          array(node) instanceof long[] all
              ? all[(int) in[1]]
              : bits(((double[]) array(node))[(int) in[1]]);
      case STORE_ELEMENT ->
          array(node) instanceof long[] all
              ? (all[(int) in[1]] = in[2])
              : bits(((double[]) array(node))[(int) in[1]] = real(in[2]));
      case CALL -> invoke(node, in);
      default ->
          floats
              ? bits(Folding.onDoubles(node.operation, real(in[0]), real(in[1])))
              : Folding.onLongs(node.operation, in[0], in[1]);
    };
  }

  private long invoke(Node node, long[] in) {
    return switch (Primitive.of(node)) {
      case null -> call(Objects.requireNonNull(Region.subroutine(node)), in);
      case WRAP -> Primitives.wrap(in[0], in[1], in[2], in[3]);
      case CONGRUENT_PRODUCT -> Primitives.congruentProduct(in[0], in[1], in[2]);
      case NEAREST_QUOTIENT -> Primitives.nearestQuotient(in[0], in[1]);
      case MULTIPLY_HIGH -> Math.multiplyHigh(in[0], in[1]);
      case SQUARE_ROOT -> bits(Math.sqrt(real(in[0])));
      case MAGNITUDE -> bits(Math.abs(real(in[0])));
      case SPEND -> --state[Region.FUEL] >= in[0] ? 1 : 0;
      case OVERDRAFT -> state[Region.OVERDRAFT];
    };
  }

  private static boolean holds(Condition condition, boolean floats, long a, long b) {
    return floats
        ? condition.holds(real(a) < real(b), real(a) == real(b), real(a) > real(b))
        : condition.holds(a < b, a == b, a > b);
  }

  private Object array(Node access) {
    return arrays[region.arrays.indexOf(access.input(0))];
  }

  private static long read(Node node, long[] values) {
    return node.isConstant() && Region.isScalar(node.type) ? Region.bitsOf(node) : values[node.id];
  }

  private static double real(long bits) {
    return Double.longBitsToDouble(bits);
  }

  private static long bits(double real) {
    return Double.doubleToRawLongBits(real);
  }
}
