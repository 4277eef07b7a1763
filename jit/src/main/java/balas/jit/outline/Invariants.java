package balas.jit.outline;

import balas.jit.ir.Condition;
import balas.jit.ir.Graph;
import balas.jit.ir.NaturalLoop;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.ir.Types;
import balas.jit.region.Unsupported;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a loop's values into those that change and those that can be computed ahead of a native
 * run. No field changes during one, and no element but by the loop's own stores.
 */
final class Invariants {
  /** To be computed ahead, in order. Some are new, and in no block. */
  final List<Node> nodes = new ArrayList<>();

  final Set<Node> variant = new HashSet<>();

  /** The cells that are only ever given one kind of number, each with its unboxed first value. */
  final Map<Cell, Node> counters = new LinkedHashMap<>();

  private final Graph graph;
  private final List<Node> referenceStores;

  Invariants(Graph graph, NaturalLoop loop) {
    this.graph = graph;
    this.referenceStores =
        loop.nodes().stream()
            .filter(node -> node.operation == Operation.STORE_ELEMENT)
            .filter(Cell::accessesReferences)
            .toList();
    loop.blocks().forEach(block -> variant.addAll(block.phis));
    for (Node node : loop.nodes()) {
      if (isMovable(node) && Arrays.stream(node.inputs()).noneMatch(variant::contains)) {
        nodes.add(node);
      } else {
        variant.add(node);
      }
    }
    referenceStores.forEach(this::findCounter);
    separateArrays();
  }

  private boolean isMovable(Node node) {
    return switch (node.operation) {
      case LOAD_FIELD, CAST, GUARD -> true;
      case LOAD_ELEMENT -> Cell.accessesReferences(node) && rivals(node).isEmpty();
      default -> node.isPure();
    };
  }

  /** The stores through the same array value that may reach the same element. */
  private List<Node> rivals(Node access) {
    Cell cell = Cell.of(access);
    return referenceStores.stream()
        .filter(store -> store.input(0) == access.input(0))
        .filter(store -> cell == null || Cell.of(store) == null || cell.equals(Cell.of(store)))
        .toList();
  }

  private void findCounter(Node store) {
    Cell cell = Cell.of(store);
    Class<?> box = store.input(2).type;
    if (variant.contains(store.input(0))) {
      throw new Unsupported("it writes to a different array each time");
    } else if (cell != null
        && !counters.containsKey(cell)
        && (box == Long.class || box == Double.class)
        && rivals(store).stream()
            .allMatch(rival -> Cell.of(rival) != null && rival.input(2).type == box)) {
      Class<?> element = cell.array().type.getComponentType();
      Node boxed = add(Operation.LOAD_ELEMENT, element, null, cell.array(), cell.index());
      Node cast = add(Operation.CAST, box, null, boxed);
      counters.put(
          cell, add(Operation.UNBOX, Objects.requireNonNull(Types.unboxed(box)), null, cast));
    }
  }

  /** What is loaded ahead must not be overwritten through another value for the same array. */
  private void separateArrays() {
    List<Node> read = arraysOf(nodes);
    for (Node written : arraysOf(referenceStores)) {
      for (Node array : read) {
        if (array != written) {
          Node apart = add(Operation.COMPARE, boolean.class, Condition.NOT_EQUAL, array, written);
          add(Operation.GUARD, void.class, null, apart);
        }
      }
    }
  }

  private static List<Node> arraysOf(List<Node> accesses) {
    return accesses.stream()
        .filter(Cell::accessesReferences)
        .map(access -> access.input(0))
        .distinct()
        .toList();
  }

  private Node add(Operation operation, Class<?> type, @Nullable Object detail, Node... inputs) {
    nodes.add(graph.newNode(operation, type, detail, inputs));
    return nodes.getLast();
  }
}
