package balas.jit.region;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Exit;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A graph that is fit for native code, with its subroutines. It ends only in exits, checks its own
 * indexes against lengths that are never negative, and spends fuel in every loop.
 *
 * <p>Native code shares one {@code long[]} with Java, the state. It holds the fuel, the arrays'
 * addresses, the parameters (for an array, its length), an exit's values, and constants. Every
 * value is 64 bits there: an int is sign-extended, a boolean is 0 or 1, and a double is its bits.
 */
public final class Region {
  public static final int MAX_ARRAYS = 7;
  public static final int MAX_ARGUMENTS = 9;
  public static final int FUEL = 0;
  public static final int OVERDRAFT = 1;
  public static final int ADDRESSES = 2;
  public static final int PARAMETERS = ADDRESSES + MAX_ARRAYS;
  private static final int MAX_NODES = 4000;

  /** Enough for a C compiler that gives each value two slots of its own. */
  public static final int MAX_FRAME_BYTES = 2 * Long.BYTES * MAX_NODES;

  public final Graph root;

  /** The root, then its subroutines. */
  public final List<Graph> graphs = new ArrayList<>();

  public final List<Exit> exits = new ArrayList<>();
  public final List<Node> arrays = new ArrayList<>();

  /** The slot of an exit's first value. */
  public final int results;

  private final Map<Exit, Integer> exitNumbers = new IdentityHashMap<>();
  private final Map<Long, Integer> constants = new HashMap<>();
  private int slots;

  /** Throws {@link Unsupported} if the graph is not fit. */
  public Region(Graph root) {
    this.root = root;
    this.results = PARAMETERS + root.parameters.size();
    this.slots = results;
    for (Node parameter : root.parameters) {
      if (isArray(parameter.type)) {
        arrays.add(parameter);
      } else {
        require(isScalar(parameter.type), "a variable is neither a number nor an array of them");
      }
    }
    require(arrays.size() <= MAX_ARRAYS, "it has too many arrays");
    graphs.add(root);
    for (int i = 0; i < graphs.size(); i++) {
      admit(graphs.get(i));
    }
  }

  public static boolean isScalar(Class<?> type) {
    return type == long.class || type == double.class || type == int.class || type == boolean.class;
  }

  public static boolean isArray(Class<?> type) {
    return type == long[].class || type == double[].class;
  }

  private void admit(Graph graph) {
    require(graph.nodeCount() <= MAX_NODES, "it is too large");
    for (Block block : graph.blocks()) {
      block.phis.forEach(phi -> require(isScalar(phi.type), "a variable is not always a number"));
      for (Node node : block.nodes) {
        Graph callee = subroutine(node);
        Exit exit = node.exit();
        if (callee != null) {
          require(node.inputs().length <= MAX_ARGUMENTS + 1, "a call has too many arguments");
          if (!graphs.contains(callee)) {
            graphs.add(callee);
          }
        } else if (!computes(node) || (graph == root && node.operation == Operation.RETURN)) {
          throw new Unsupported(
              "it needs " + (node.detail() instanceof Callee other ? other : node.operation));
        } else if (exit != null) {
          require(graph == root, "a subroutine has an exit");
          admit(exit);
        }
      }
    }
  }

  private void admit(Exit exit) {
    for (Node value : exit.state().values) {
      require(isScalar(value.type), "an exit needs a value that is no number");
    }
    if (exitNumbers.putIfAbsent(exit, exits.size()) == null) {
      exits.add(exit);
    }
    slots = Math.max(slots, results + exit.state().values.length);
  }

  /** Whether native back ends know the node's operation, on those inputs. */
  public static boolean computes(Node node) {
    Node[] inputs = node.inputs();
    for (Node input : inputs) {
      if (!isScalar(input.type) && !(isArray(input.type) && !input.isConstant())) {
        return false;
      }
    }
    return switch (node.operation) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, AND, OR, XOR, REINTERPRET, NOT -> true;
      case ADD_EXACT, SUBTRACT_EXACT, MULTIPLY_EXACT, FLOOR_DIVIDE, FLOOR_MODULO -> true;
      case CHECK_INDEX, GUARD, JUMP, BRANCH, EXIT, RETURN -> true;
      case ARRAY_LENGTH, LOAD_ELEMENT, STORE_ELEMENT -> true;
      case COMPARE -> isScalar(inputs[0].type);
      case SHIFT_LEFT, SHIFT_RIGHT -> node.type == long.class;
      case CONVERT -> node.type != int.class || inputs[0].type != double.class;
      case CALL ->
          switch (Primitive.of(node)) {
            case null -> false;
            case WRAP -> inputs[1].isConstant() && inputs[2].isConstant() && inputs[3].isConstant();
            case CONGRUENT_PRODUCT -> inputs[2].isConstant();
            default -> true;
          };
      default -> false;
    };
  }

  /** The graph that the node calls, if it calls one. */
  public static @Nullable Graph subroutine(Node node) {
    return node.operation == Operation.CALL
            && node.inputs().length > 0
            && node.input(0).detail() instanceof Subroutine callee
        ? callee.graph()
        : null;
  }

  public int numberOf(Exit exit) {
    return Objects.requireNonNull(exitNumbers.get(exit));
  }

  /** The slot of a parameter of the root. */
  public static int slotOf(Node parameter) {
    return PARAMETERS + parameter.detail(Integer.class);
  }

  /** A slot that will hold these bits in every state made from now on. */
  public int constantSlot(long bits) {
    return constants.computeIfAbsent(bits, _ -> slots++);
  }

  public long[] newState() {
    long[] state = new long[slots];
    constants.forEach((bits, slot) -> state[slot] = bits);
    return state;
  }

  /** A scalar constant, as the state would hold it. */
  public static long bitsOf(Node constant) {
    return switch (constant.detail(Object.class)) {
      case Double number -> Double.doubleToRawLongBits(number);
      case Boolean truth -> truth ? 1 : 0;
      case Object number -> ((Number) number).longValue();
    };
  }

  /** The values of the exit that was taken, boxed. */
  public Object[] values(int exit, long[] state) {
    Node[] nodes = exits.get(exit).state().values;
    Object[] values = new Object[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      long bits = state[results + i];
      values[i] =
          nodes[i].type == double.class ? (Object) Double.longBitsToDouble(bits) : (Object) bits;
    }
    return values;
  }

  private static void require(boolean condition, String why) {
    if (!condition) {
      throw new Unsupported(why);
    }
  }
}
