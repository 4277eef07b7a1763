package balas.jit.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a graph is well formed: its control flow, the dominance of definitions, and types.
 */
public final class Verifier {
  private final Graph graph;
  private final Dominators dominators;
  private final @Nullable Block[] home;

  private Verifier(Graph graph) {
    this.graph = graph;
    this.dominators = new Dominators(graph);
    this.home = new Block[graph.nodeCount()];
  }

  /** Throws IllegalStateException at the first fault. */
  public static void verify(Graph graph) {
    new Verifier(graph).run();
  }

  private void run() {
    graph.parameters.forEach(parameter -> home[parameter.id] = graph.entry);
    for (Block block : graph.blocks()) {
      block.phis.forEach(phi -> home[phi.id] = block);
      require(!block.nodes.isEmpty(), block, "is empty");
      for (Node node : block.nodes) {
        require(
            (node.operation.nature == Operation.Nature.END) == (node == block.end()),
            node,
            "is out of place");
        checkNode(node, block);
        home[node.id] = block;
      }
    }
    for (Block block : graph.blocks()) {
      for (Node phi : block.phis) {
        require(
            phi.inputs().length == block.predecessors.size(),
            phi,
            "needs an input for each predecessor");
        for (int i = 0; i < phi.inputs().length; i++) {
          require(
              block.predecessors.get(i).end().operation == Operation.JUMP,
              phi,
              "must be reached by jumps");
          checkInput(phi, phi.input(i), block.predecessors.get(i));
          checkType(phi, phi.input(i), phi.type);
        }
      }
    }
  }

  private void checkNode(Node node, Block block) {
    for (Node input : node.inputs()) {
      checkInput(node, input, block);
    }
    Exit exit = node.exit();
    boolean exits =
        node.operation.nature == Operation.Nature.CHECK
            || node.operation == Operation.EXIT
            || node.operation == Operation.CHECK_VALID;
    require(exits == (exit != null), node, "has or lacks an exit wrongly");
    if (exit != null) {
      List<Node> saved = new ArrayList<>();
      Graph.addComputed(exit.state().values, saved);
      saved.forEach(value -> checkInput(node, value, block));
    }
    List<Class<?>> expected = inputTypes(node);
    require(expected.size() == node.inputs().length, node, "has the wrong number of inputs");
    for (int i = 0; i < expected.size(); i++) {
      checkType(node, node.input(i), expected.get(i));
    }
  }

  private List<Class<?>> inputTypes(Node node) {
    return switch (node.operation) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, AND, OR, XOR -> List.of(node.type, node.type);
      case ADD_EXACT, SUBTRACT_EXACT, MULTIPLY_EXACT, FLOOR_DIVIDE, FLOOR_MODULO, CHECK_INDEX ->
          List.of(long.class, long.class);
      case SHIFT_LEFT, SHIFT_RIGHT -> List.of(node.type, int.class);
      case NEGATE -> List.of(node.type);
      case CONVERT, REINTERPRET, ARRAY_LENGTH -> List.of(node.input(0).type);
      case COMPARE ->
          Collections.nCopies(
              2, node.input(0).type.isPrimitive() ? node.input(0).type : Object.class);
      case NOT, GUARD, BRANCH -> List.of(boolean.class);
      case INSTANCE_OF, CAST, NARROW -> List.of(Object.class);
      case BOX -> List.of(Objects.requireNonNull(Types.unboxed(node.type)));
      case UNBOX -> List.of(Types.boxed(node.type));
      case LOAD_FIELD -> List.of(node.detail(Member.class).owner());
      case STORE_FIELD ->
          List.of(node.detail(Member.class).owner(), node.detail(Member.class).type());
      case LOAD_ELEMENT -> List.of(node.type.arrayType(), int.class);
      case STORE_ELEMENT ->
          List.of(node.input(0).type, int.class, node.input(0).type.getComponentType());
      case NEW -> node.detail(Construction.class).inputTypes();
      case FILLED_ARRAY -> Collections.nCopies(node.inputs().length, node.type.getComponentType());
      case NEW_ARRAY -> List.of(int.class);
      case CALL -> node.detail(Callee.class).inputTypes();
      case RETURN -> List.of(graph.resultType);
      case THROW -> List.of(Throwable.class);
      default -> List.of();
    };
  }

  private void checkInput(Node user, Node input, Block at) {
    Block defined = input.isConstant() ? at : home[input.id];
    if (defined == null || !dominators.dominates(defined, at)) {
      require(false, user, "uses " + input + ", whose definition does not dominate it");
    }
  }

  private void checkType(Node user, Node input, Class<?> expected) {
    boolean isNull = input.isConstant() && input.detail() == null;
    if (isNull ? expected.isPrimitive() : !expected.isAssignableFrom(input.type)) {
      require(
          false,
          user,
          "needs "
              + expected.getSimpleName()
              + " but "
              + input
              + " is "
              + input.type.getSimpleName());
    }
  }

  private void require(boolean condition, Object subject, String complaint) {
    if (!condition) {
      throw new IllegalStateException(
          graph.name
              + ": "
              + (subject instanceof Node node ? Printer.print(node) : subject)
              + " "
              + complaint);
    }
  }
}
