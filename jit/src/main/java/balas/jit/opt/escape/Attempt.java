package balas.jit.opt.escape;

import balas.jit.ir.Block;
import balas.jit.ir.Condition;
import balas.jit.ir.Exit;
import balas.jit.ir.Folding;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One walk over the graph, which is left as it is until {@link #commit}. */
final class Attempt {
  final Graph graph;
  final Lessons lessons;

  /** Whether a lesson has come too late for a block that is rewritten already. */
  boolean spoiled;

  private final Map<Node, Node> replacements = new HashMap<>();
  private final Map<Node, Node[]> newInputs = new HashMap<>();
  private final Map<Node, Exit> newExits = new HashMap<>();
  private final Map<Block, Path> paths = new HashMap<>();
  private final Map<Block, Join> joins = new HashMap<>();

  Attempt(Graph graph, Lessons lessons) {
    this.graph = graph;
    this.lessons = lessons;
    for (Block block : graph.blocks()) {
      Path path = enter(block);
      paths.put(block, path);
      for (Node node : block.nodes) {
        visit(node, path);
      }
      for (Block successor : block.successors) {
        Join loop = joins.get(successor);
        if (loop != null) {
          int before = lessons.count();
          loop.admit(successor.predecessors.indexOf(block), path, true);
          spoiled |= lessons.count() != before;
        }
      }
    }
  }

  Node resolve(Node value) {
    Node next = replacements.get(value);
    return next == null ? value : resolve(next);
  }

  void replace(Node node, Node replacement) {
    replacements.put(node, replacement);
  }

  void commit() {
    for (Block block : graph.blocks()) {
      Path path = Objects.requireNonNull(paths.get(block));
      path.nodes.add(block.end());
      block.nodes.clear();
      block.nodes.addAll(path.nodes);
      block.phis.clear();
      block.phis.addAll(path.phis);
    }
    replacements.forEach(Node::replaceWith);
    newInputs.forEach((node, inputs) -> Arrays.setAll(node.inputs(), i -> inputs[i]));
    newExits.forEach(Node::setExit);
    graph.applyReplacements();
  }

  private Path enter(Block block) {
    TreeMap<Integer, Path> arrived = new TreeMap<>();
    for (int edge = 0; edge < block.predecessors.size(); edge++) {
      Path from = paths.get(block.predecessors.get(edge));
      if (from != null) {
        arrived.put(edge, from);
      }
    }
    if (block.predecessors.size() < 2 && block.phis.isEmpty()) {
      Path path = new Path(this);
      arrived.values().forEach(path::continueFrom);
      return path;
    }
    while (true) {
      int before = lessons.count();
      Join join = new Join(this, block, arrived);
      if (lessons.count() == before) {
        join.open();
        joins.put(block, join);
        return join.path;
      }
    }
  }

  private void visit(Node node, Path path) {
    Node[] inputs = new Node[node.inputs().length];
    Arrays.setAll(inputs, i -> resolve(node.input(i)));
    if (VirtualObject.canStandFor(node)) {
      path.create(node, VirtualObject.of(node, inputs));
      return;
    }
    Node result = Folding.fold(graph, node.operation, node.type, node.detail(), inputs);
    if (result == null && inputs.length > 0 && !path.fates.isEmpty()) {
      result = onVirtual(node, inputs, path);
    }
    if (result != null) {
      replace(node, result);
      return;
    }
    Arrays.setAll(inputs, i -> path.real(inputs[i]));
    if (!Arrays.equals(inputs, node.inputs())) {
      newInputs.put(node, inputs);
    }
    Exit exit = node.exit();
    if (exit != null && !path.fates.isEmpty()) {
      newExits.put(node, new Exit(path.describe(exit.state()), exit.cause()));
    }
    if (node.operation.nature != Operation.Nature.END) {
      path.nodes.add(node);
    }
  }

  /** Carries out an operation on a virtual object and returns its value, or else returns null. */
  private @Nullable Node onVirtual(Node node, Node[] inputs, Path path) {
    VirtualObject object = path.virtual(inputs[0]);
    if (node.operation == Operation.COMPARE) {
      // Had they been one object, the comparison would have folded.
      return object == null && path.virtual(inputs[1]) == null
          ? null
          : graph.constant(node.detail(Condition.class).holds(false, false, false));
    }
    Object key =
        switch (node.operation) {
          case LOAD_FIELD, STORE_FIELD -> node.detail();
          case LOAD_ELEMENT, STORE_ELEMENT -> inputs[1].isConstant() ? inputs[1].detail() : null;
          default -> null;
        };
    if (object == null || key == null || object.typeOf(key) == null) {
      return null;
    } else if (node.type == void.class) {
      Node value = inputs[inputs.length - 1];
      if (path.reaches(value, inputs[0])) {
        return null;
      }
      path.change(inputs[0], object.with(key, value));
      return value;
    }
    Node part = object.part(graph, key);
    if (!node.type.isAssignableFrom(part.type)) {
      // Null has no type of its own.
      path.nodes.add(graph.newNode(Operation.NARROW, node.type, null, part));
      return path.nodes.getLast();
    }
    return part;
  }
}
