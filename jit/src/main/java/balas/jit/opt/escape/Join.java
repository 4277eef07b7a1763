package balas.jit.opt.escape;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.opt.escape.Lessons.Place;
import balas.jit.opt.escape.Lessons.Way;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where paths meet. The first path lays out what the block starts with, as hopefully as the lessons
 * allow. Each path is then fitted to that layout, and where it does not fit there is a new lesson.
 */
final class Join {
  /** What one place holds at the start of the block. */
  private sealed interface Slot {
    Node value();
  }

  private record Same(Node value) implements Slot {}

  private record Phi(Node value) implements Slot {}

  private record Box(Node value) implements Slot {}

  private record Contents(Node value, VirtualObject first, Map<Object, Slot> parts)
      implements Slot {}

  final Path path;
  private final Attempt attempt;
  private final Graph graph;
  private final Lessons lessons;
  private final Block block;
  private final Path first;
  private final Map<Node, Slot> phis = new LinkedHashMap<>();

  /** By name, the objects that were made before the paths parted. */
  private final Map<Node, Slot> survivors = new LinkedHashMap<>();

  /** {@code arrived} has the paths that come from above, by their number as predecessors. */
  Join(Attempt attempt, Block block, TreeMap<Integer, Path> arrived) {
    this.attempt = attempt;
    this.graph = attempt.graph;
    this.lessons = attempt.lessons;
    this.block = block;
    this.path = new Path(attempt);
    this.first = arrived.firstEntry().getValue();
    for (Node phi : block.phis) {
      Place place = new Place(block, phi);
      Node value = phi.input(arrived.firstKey());
      boolean byContents = lessons.wayAt(place) != Way.PHI && first.virtual(value) != null;
      phis.put(phi, byContents ? layOutObject(place, value) : newPhi(phi.type));
    }
    for (Node name : List.copyOf(first.fates.keySet())) {
      if (arrived.values().stream().allMatch(other -> other.fates.containsKey(name))) {
        layOutSurvivor(name, arrived.values());
      }
    }
    arrived.forEach((edge, from) -> admit(edge, from, false));
    survivors.keySet().removeIf(name -> path.fates.get(name) instanceof Fate.Absorbed);
  }

  /** Lets the block's nodes see the phis. */
  void open() {
    phis.forEach((phi, slot) -> attempt.replace(phi, slot.value()));
  }

  private void layOutSurvivor(Node name, Collection<Path> arrived) {
    Place place = new Place(block, name);
    Fate fate = Objects.requireNonNull(first.fates.get(name));
    for (Path from : arrived) {
      Fate other = Objects.requireNonNull(from.fates.get(name));
      if (other instanceof Fate.Absorbed) {
        path.fates.put(name, other);
        return;
      } else if (fate instanceof Fate.Allocated(Node node)
          ? !(other instanceof Fate.Allocated(Node same) && same == node)
          : other instanceof Fate.Allocated) {
        lessons.learn(place, Way.PHI);
      }
    }
    if (fate instanceof VirtualObject object && lessons.wayAt(place) != Way.PHI) {
      Contents contents = layOutParts(place, name, object);
      survivors.put(name, contents);
      path.fates.put(name, objectOf(contents));
    } else if (lessons.wayAt(place) != Way.PHI) {
      path.fates.put(name, fate);
    } else {
      Slot phi = newPhi(name.type);
      survivors.put(name, phi);
      path.fates.put(name, new Fate.Allocated(phi.value()));
    }
  }

  private Slot layOut(Place place, Node value, Class<?> type) {
    Node known = attempt.resolve(value);
    Way way = lessons.wayAt(place);
    Node number = contentsOf(known);
    if (way == Way.SAME) {
      return new Same(known);
    } else if (way == Way.BY_CONTENTS && first.virtual(known) != null) {
      return layOutObject(place, known);
    } else if (way == Way.BY_CONTENTS && number != null) {
      Node box = graph.newNode(Operation.BOX, known.type, null, newPhi(number.type).value());
      path.nodes.add(box);
      return new Box(box);
    }
    return newPhi(type);
  }

  private Slot layOutObject(Place place, Node value) {
    VirtualObject object = Objects.requireNonNull(first.virtual(value));
    Contents contents = layOutParts(place, lessons.nameAt(place, graph, object), object);
    path.create(contents.value(), objectOf(contents));
    return contents;
  }

  private Contents layOutParts(Place place, Node name, VirtualObject object) {
    Set<Object> keys = new LinkedHashSet<>(object.parts().keySet());
    keys.addAll(lessons.keysLearnedWithin(place));
    Map<Object, Slot> parts = new LinkedHashMap<>();
    for (Object key : keys) {
      Class<?> type = object.typeOf(key);
      if (type != null) {
        parts.put(key, layOut(new Place(place, key), object.part(graph, key), type));
      }
    }
    return new Contents(name, object, parts);
  }

  private static VirtualObject objectOf(Contents contents) {
    Map<Object, Node> parts = new LinkedHashMap<>();
    contents.parts().forEach((key, slot) -> parts.put(key, slot.value()));
    return new VirtualObject(contents.first().type(), contents.first().construction(), parts);
  }

  private Slot newPhi(Class<?> type) {
    Node[] inputs = new Node[block.predecessors.size()];
    Arrays.fill(inputs, graph.zero(type));
    path.phis.add(graph.newNode(Operation.PHI, type, null, inputs));
    return new Phi(path.phis.getLast());
  }

  /** Fits a path to the layout. It is {@code late} if the block has been rewritten already. */
  void admit(int edge, Path from, boolean late) {
    Map<Node, Place> absorbed = new LinkedHashMap<>();
    phis.forEach(
        (phi, slot) -> fit(new Place(block, phi), slot, phi.input(edge), edge, from, absorbed));
    survivors.forEach(
        (name, slot) -> {
          Place place = new Place(block, name);
          if (!(slot instanceof Contents contents)) {
            slot.value().inputs()[edge] = from.real(name);
          } else if (from.fates.get(name) instanceof VirtualObject object) {
            fitParts(place, contents, object, edge, from, absorbed);
          }
        });
    // Only now is it known what the fitting has had to allocate.
    survivors.forEach(
        (name, slot) -> {
          if (slot instanceof Contents && !(from.fates.get(name) instanceof VirtualObject)) {
            lessons.learn(new Place(block, name), Way.PHI);
          }
        });
    absorbed.forEach(
        (name, place) -> {
          boolean survives = survivors.containsKey(name);
          if (!(from.fates.get(name) instanceof VirtualObject) || (late && survives)) {
            lessons.learn(place, Way.PHI);
          } else if (survives) {
            path.fates.put(name, new Fate.Absorbed(place));
          }
        });
  }

  private void fit(
      Place place, Slot slot, Node value, int edge, Path from, Map<Node, Place> absorbed) {
    Node known = attempt.resolve(value);
    switch (slot) {
      case Same(Node expected) -> {
        if (known != attempt.resolve(expected)) {
          lessons.learn(place, Way.BY_CONTENTS);
        }
      }
      case Phi(Node phi) -> phi.inputs()[edge] = from.real(known);
      case Box(Node box) -> {
        Node number = contentsOf(known);
        if (number == null || known.type != box.type) {
          lessons.learn(place, Way.PHI);
        } else {
          box.input(0).inputs()[edge] = number;
        }
      }
      case Contents contents -> {
        VirtualObject object = from.virtual(known);
        if (object == null
            || !object.isBuiltLike(contents.first())
            || absorbed.putIfAbsent(known, place) != null) {
          lessons.learn(place, Way.PHI);
        } else {
          fitParts(place, contents, object, edge, from, absorbed);
        }
      }
    }
  }

  private void fitParts(
      Place place,
      Contents contents,
      VirtualObject object,
      int edge,
      Path from,
      Map<Node, Place> absorbed) {
    for (Object key : object.parts().keySet()) {
      if (!contents.parts().containsKey(key)) {
        lessons.learn(new Place(place, key), Way.PHI);
      }
    }
    contents
        .parts()
        .forEach(
            (key, slot) ->
                fit(new Place(place, key), slot, object.part(graph, key), edge, from, absorbed));
  }

  /** The number in a box, or null for any other value. */
  private @Nullable Node contentsOf(Node value) {
    if (value.type != Long.class && value.type != Double.class) {
      return null;
    }
    return value.isConstant()
        ? graph.constant(value.detail())
        : value.operation == Operation.BOX ? attempt.resolve(value.input(0)) : null;
  }
}
