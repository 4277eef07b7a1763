package balas.jit.outline;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Exit;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.NaturalLoop;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.ir.Types;
import balas.jit.region.Primitive;
import balas.jit.region.Region;
import balas.jit.region.Unsupported;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A loop, copied into a region that runs whole iterations. At anything that it cannot do, the
 * loop's end included, it exits with the state in which the iteration began, for the original to
 * repeat.
 *
 * <p>So an exit's values are the head's phis, the counters, the length of the log, and for each
 * store of a number, the index (or -1) and the element to put back. References are numbers that
 * stand for them. Stores of references go into the log, for Java to carry out.
 */
final class LoopCopy {
  /** A block of the copy, with a phi for each carried value. */
  private record Arrival(Block block, List<Node> carried) {}

  final Graph graph;

  final Invariants invariants;

  /** The original's value for each parameter but the first, which is the log. */
  final List<Node> arguments = new ArrayList<>();

  /** For each store of a number, the parameter that is its array. */
  final List<Integer> storedArrays = new ArrayList<>();

  private final NaturalLoop loop;
  private final Emitter out;
  private final Set<Node> variant;
  private final List<Cell> counters;
  private final List<Node> stores = new ArrayList<>();
  private final Map<Node, Node> copies = new HashMap<>();

  /** The number in each box that the copy never makes. */
  private final Map<Node, Node> contents = new HashMap<>();

  private final Map<Node, Node> parameters = new HashMap<>();
  private final Map<Block, Arrival> arrivals = new HashMap<>();
  private final List<Node> atStart = new ArrayList<>();

  /** The counters, the length of the log, then a pair for each store. */
  private List<Node> carried = new ArrayList<>();

  private String obstacle = "it never repeats";
  private boolean repeats;

  /** Throws {@link Unsupported} if no way round the loop can be copied. */
  LoopCopy(String name, Graph original, NaturalLoop loop) {
    this.loop = loop;
    this.graph = new Graph(name, long.class, List.of(long[].class));
    this.out = new Emitter(graph);
    this.invariants = new Invariants(original, loop);
    this.variant = invariants.variant;
    this.counters = List.copyOf(invariants.counters.keySet());
    for (Node node : loop.nodes()) {
      if (node.operation == Operation.STORE_ELEMENT && Region.isArray(node.input(0).type)) {
        stores.add(node);
      }
    }
    enter();
    for (Block block : loop.blocks()) {
      Arrival arrival = arrivals.get(block);
      if (arrival != null) {
        out.moveTo(arrival.block);
        carried = new ArrayList<>(arrival.carried);
        copy(block);
      }
    }
    if (!repeats) {
      throw new Unsupported(obstacle);
    }
  }

  private void enter() {
    Block head = graph.newBlock();
    for (Node phi : loop.head().phis) {
      if (phi.type.isArray()) {
        throw new Unsupported("an array changes from one iteration to the next");
      }
      Node copy = graph.newPhi(head, typeOf(phi), parameter(phi));
      copies.put(phi, copy);
      atStart.add(copy);
    }
    for (Node first : invariants.counters.values()) {
      carried.add(graph.newPhi(head, first.type, parameter(first)));
    }
    carried.add(graph.newPhi(head, long.class, out.constant(0L)));
    atStart.addAll(carried);
    for (Node store : stores) {
      carried.add(out.constant(-1));
      carried.add(out.convert(out.constant(0L), store.input(2).type));
      storedArrays.add(0);
    }
    arrivals.put(loop.head(), new Arrival(head, carried));
    out.jump(head);
    out.moveTo(head);
    guard(out.call(Primitive.SPEND.callee, out.constant(0L)));
  }

  private void copy(Block block) {
    for (Node node : block.nodes) {
      boolean needed = variant.contains(node) && node.operation != Operation.CHECK_VALID;
      if (node.operation == Operation.JUMP) {
        follow(block, block.successors.getFirst());
      } else if (needed && !copyUnboxed(node) && !copy(node, block) && !node.isDroppable()) {
        giveUp(node);
        return;
      }
    }
  }

  /** Returns whether the node only moves a number into or out of a box or a counter. */
  private boolean copyUnboxed(Node node) {
    Cell cell = Cell.of(node);
    int counter = cell == null ? -1 : counters.indexOf(cell);
    Node number =
        node.inputs().length == 0 ? null : contentsOf(node.input(node.inputs().length - 1));
    switch (node.operation) {
      case LOAD_ELEMENT -> number = counter < 0 ? null : carried.get(counter);
      case BOX -> number = isMissing(node.input(0)) ? null : operand(node.input(0));
      case CAST, NARROW ->
          number = number != null && Types.boxed(number.type) == node.type ? number : null;
      case STORE_ELEMENT -> {
        if (counter >= 0 && number != null) {
          carried.set(counter, number);
        }
        return counter >= 0 && number != null;
      }
      case UNBOX -> {}
      default -> number = null;
    }
    if (number != null) {
      (node.operation == Operation.UNBOX ? copies : contents).put(node, number);
    }
    return number != null;
  }

  private @Nullable Node contentsOf(Node box) {
    if (box.isConstant()) {
      return box.type == Long.class || box.type == Double.class ? out.constant(box.detail()) : null;
    }
    return box.operation == Operation.BOX && !variant.contains(box)
        ? operand(box.input(0))
        : contents.get(box);
  }

  /** Returns false, having emitted nothing, if it cannot. */
  private boolean copy(Node node, Block block) {
    Node[] inputs = operands(Arrays.asList(node.inputs()));
    if (inputs == null) {
      return false;
    } else if (node.operation == Operation.BRANCH) {
      branch(inputs[0], block);
      return true;
    } else if (node.operation == Operation.STORE_ELEMENT && !stores.contains(node)) {
      return log(node, inputs);
    }
    boolean onReferences =
        Arrays.stream(node.inputs())
            .anyMatch(input -> !Region.isScalar(input.type) && !Region.isArray(input.type));
    if ((onReferences && node.operation != Operation.COMPARE)
        || node.operation.nature == Operation.Nature.END
        || !Region.computes(graph.newNode(node.operation, node.type, node.detail(), inputs))) {
      return false;
    }
    int store = stores.indexOf(node);
    if (store >= 0) {
      storedArrays.set(store, inputs[0].detail(Integer.class));
      carried.set(counters.size() + 1 + 2 * store, inputs[1]);
      carried.set(counters.size() + 2 + 2 * store, out.loadElement(inputs[0], inputs[1]));
    }
    copies.put(
        node,
        node.exit() == null
            ? out.emit(node.operation, node.type, node.detail(), inputs)
            : out.check(node.operation, node.type, this::exit, inputs));
    return true;
  }

  /** An entry is the array, the index and the element. */
  private boolean log(Node store, Node[] entry) {
    Cell cell = Cell.of(store);
    if ((cell != null && counters.contains(cell))
        || store.input(2).type.isPrimitive()
        || Region.isArray(store.input(2).type)) {
      return false;
    }
    Node length = carried.get(counters.size());
    guard(out.compare(Condition.LESS, length, out.constant((long) NativeLoop.LOG_LENGTH)));
    for (Node part : entry) {
      out.storeElement(
          graph.parameters.getFirst(),
          out.convert(length, int.class),
          out.convert(part, long.class));
      length = out.binary(Operation.ADD, length, out.constant(1L));
    }
    carried.set(counters.size(), length);
    return true;
  }

  private void branch(Node condition, Block from) {
    Block[] edges = {graph.newBlock(), graph.newBlock()};
    out.branch(condition, edges[0], edges[1]);
    for (int i = 0; i < edges.length; i++) {
      out.moveTo(edges[i]);
      follow(from, from.successors.get(i));
    }
  }

  private void follow(Block from, Block to) {
    if (!loop.blocks().contains(to)) {
      out.exit(exit());
      return;
    }
    int edge = to.predecessors.indexOf(from);
    Node[] incoming = operands(to.phis.stream().map(phi -> phi.input(edge)).toList());
    if (incoming == null || Arrays.stream(incoming).anyMatch(value -> value.type.isArray())) {
      obstacle = "a variable is not always a number";
      out.exit(exit());
      return;
    }
    Block target = arrivals.computeIfAbsent(to, this::arrival).block;
    for (int i = 0; i < target.phis.size(); i++) {
      target
          .phis
          .get(i)
          .addInput(i < incoming.length ? incoming[i] : carried.get(i - incoming.length));
    }
    repeats |= to == loop.head();
    out.jump(target);
  }

  private Arrival arrival(Block original) {
    Block block = graph.newBlock();
    original.phis.forEach(phi -> copies.put(phi, graph.newPhi(block, typeOf(phi))));
    return new Arrival(
        block, carried.stream().map(value -> graph.newPhi(block, value.type)).toList());
  }

  private void giveUp(Node node) {
    Node cause = rootCause(node);
    obstacle = "it needs " + (cause.detail() instanceof Callee callee ? callee : cause.operation);
    out.exit(exit());
  }

  private Node rootCause(Node node) {
    return Arrays.stream(node.inputs())
        .filter(this::isMissing)
        .findFirst()
        .map(this::rootCause)
        .orElse(node);
  }

  private boolean isMissing(Node node) {
    return variant.contains(node) && !copies.containsKey(node);
  }

  private void guard(Node condition) {
    out.check(Operation.GUARD, void.class, this::exit, condition);
  }

  private Exit exit() {
    List<Node> values = new ArrayList<>(atStart);
    values.addAll(carried.subList(counters.size() + 1, carried.size()));
    return new Exit(new FrameState(loop, values.toArray(Node[]::new)), loop);
  }

  /** Null if one of them could not be copied. */
  private Node @Nullable [] operands(List<Node> originals) {
    if (originals.stream().anyMatch(this::isMissing)) {
      return null;
    }
    return originals.stream().map(this::operand).toArray(Node[]::new);
  }

  private Node operand(Node original) {
    Node copy = copies.get(original);
    if (copy != null) {
      return copy;
    }
    return original.isConstant() && original.type.isPrimitive()
        ? out.constant(original.detail())
        : parameter(original);
  }

  private Node parameter(Node original) {
    return parameters.computeIfAbsent(
        original,
        _ -> {
          arguments.add(original);
          graph.parameters.add(
              graph.newNode(Operation.PARAMETER, typeOf(original), arguments.size()));
          return graph.parameters.getLast();
        });
  }

  private static Class<?> typeOf(Node original) {
    return Region.isScalar(original.type) || Region.isArray(original.type)
        ? original.type
        : long.class;
  }
}
