package balas.jit.ir;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One function in SSA form. Every block can be reached from the entry, and every loop has one head.
 */
public final class Graph {
  public final String name;
  public final Class<?> resultType;
  public final List<Node> parameters = new ArrayList<>();
  public final Block entry;

  private final Map<Object, Node> numbers = new HashMap<>();
  private final Map<@Nullable Object, Node> references = new IdentityHashMap<>();
  private int nodeCount;
  private int blockCount;
  private @Nullable List<Block> order;

  public Graph(String name, Class<?> resultType, List<Class<?>> parameterTypes) {
    this.name = name;
    this.resultType = resultType;
    this.entry = newBlock();
    for (Class<?> type : parameterTypes) {
      parameters.add(newNode(Operation.PARAMETER, type, parameters.size()));
    }
  }

  public Block newBlock() {
    return new Block(blockCount++);
  }

  /** A node that is in no block yet. */
  public Node newNode(Operation operation, Class<?> type, @Nullable Object detail, Node... inputs) {
    return new Node(nodeCount++, operation, type, detail, inputs);
  }

  public Node newPhi(Block block, Class<?> type, Node... inputs) {
    Node phi = newNode(Operation.PHI, type, null, inputs);
    block.phis.add(phi);
    return phi;
  }

  /** A Long, Double, Integer or Boolean gives an unboxed constant. */
  public Node constant(@Nullable Object value) {
    Class<?> primitive = value == null ? null : Types.unboxed(value.getClass());
    if (value == null || primitive == null) {
      return reference(value);
    }
    return numbers.computeIfAbsent(value, _ -> newNode(Operation.CONSTANT, primitive, value));
  }

  /** A constant that is a reference, even to a boxed number. */
  public Node reference(@Nullable Object value) {
    Class<?> type = value == null ? Object.class : Types.nameable(value.getClass());
    return references.computeIfAbsent(value, _ -> newNode(Operation.CONSTANT, type, value));
  }

  /** What a field of that type starts with. */
  public Node zero(Class<?> type) {
    return constant(type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : null);
  }

  /** A {@link Operation#REMOVED} to stand for {@code node} in frame states. */
  public Node removed(Node node) {
    Object detail = node.operation == Operation.FILLED_ARRAY ? node.type : node.detail();
    return newNode(Operation.REMOVED, node.type, detail, node.inputs().clone());
  }

  /** One more than the highest id of a node. */
  public int nodeCount() {
    return nodeCount;
  }

  public int blockCount() {
    return blockCount;
  }

  /** In reverse postorder. The control flow must be complete by the first call. */
  public List<Block> blocks() {
    if (order == null) {
      List<Block> finished = new ArrayList<>();
      int[] visits = new int[blockCount];
      Deque<Block> path = new ArrayDeque<>(List.of(entry));
      visits[entry.id] = 1;
      while (!path.isEmpty()) {
        Block block = path.getFirst();
        int remaining = block.successors.size() - visits[block.id]++;
        if (remaining < 0) {
          finished.add(path.pop());
        } else if (visits[block.successors.get(remaining).id] == 0) {
          visits[block.successors.get(remaining).id] = 1;
          path.push(block.successors.get(remaining));
        }
      }
      order = List.copyOf(finished.reversed());
    }
    return order;
  }

  /** Must follow a change to the control flow. */
  public void forgetOrder() {
    order = null;
  }

  /** Each frame state once. */
  public List<FrameState> states() {
    Set<FrameState> states = new LinkedHashSet<>();
    for (Block block : blocks()) {
      for (Node node : block.nodes) {
        Exit exit = node.exit();
        if (exit != null) {
          states.add(exit.state());
        }
      }
    }
    return List.copyOf(states);
  }

  /** Drops the nodes that have been replaced, and points their users at the replacements. */
  public void applyReplacements() {
    for (Block block : blocks()) {
      for (List<Node> nodes : List.of(block.phis, block.nodes)) {
        nodes.removeIf(node -> node.current() != node);
        nodes.forEach(Node::refreshInputs);
      }
    }
    for (FrameState state : states()) {
      refresh(state.values);
    }
  }

  private static void refresh(Node[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i].current();
      if (values[i].isFloating()) {
        refresh(values[i].inputs());
      }
    }
  }

  /** Adds the nodes that must be computed for {@code values} to be rebuilt at an exit. */
  public static void addComputed(Node[] values, Collection<Node> computed) {
    for (Node value : values) {
      if (value.isFloating()) {
        addComputed(value.inputs(), computed);
      } else {
        computed.add(value);
      }
    }
  }
}
