package balas.jit.opt.escape;

import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One block as an attempt rewrites it: its new nodes, and the fate of each allocation so far. An
 * allocation is named by its original node, which no instruction may be given.
 */
final class Path {
  final Map<Node, Fate> fates = new LinkedHashMap<>();
  final List<Node> phis = new ArrayList<>();

  /** All but the block's end. */
  final List<Node> nodes = new ArrayList<>();

  private final Attempt attempt;
  private final Graph graph;
  private final Set<Node> madeHere = new HashSet<>();

  /** The states rewritten since the fates last changed, so that guards go on sharing them. */
  private Map<FrameState, FrameState> described = new HashMap<>();

  Path(Attempt attempt) {
    this.attempt = attempt;
    this.graph = attempt.graph;
  }

  void continueFrom(Path before) {
    fates.putAll(before.fates);
    described = before.described;
  }

  void create(Node name, VirtualObject object) {
    madeHere.add(name);
    fates.put(name, object);
  }

  void change(Node name, Fate fate) {
    fates.put(name, fate);
    described = new HashMap<>();
  }

  /** Null unless the value is an object that has not been allocated. */
  @Nullable VirtualObject virtual(Node value) {
    return fateOf(attempt.resolve(value)) instanceof VirtualObject object ? object : null;
  }

  boolean reaches(Node from, Node name) {
    VirtualObject object = virtual(from);
    if (object != null) {
      for (Node part : object.parts().values()) {
        if (reaches(part, name)) {
          return true;
        }
      }
    }
    return attempt.resolve(from) == name;
  }

  /** The value as an instruction can take it, allocated here if need be. */
  Node real(Node value) {
    Node name = attempt.resolve(value);
    Fate fate = fateOf(name);
    if (!(fate instanceof VirtualObject object)) {
      return fate instanceof Fate.Allocated(Node node) ? node : name;
    }
    Node[] parts = object.parts().values().toArray(new Node[0]);
    Arrays.setAll(parts, i -> real(parts[i]));
    Node allocation = object.allocation(graph, parts);
    nodes.add(allocation);
    change(name, new Fate.Allocated(allocation));
    if (madeHere.contains(name)) {
      // That holds on every path from here, so the joins need not hear of it.
      fates.remove(name);
      attempt.replace(name, allocation);
    }
    return allocation;
  }

  /** The state with what an exit needs to allocate its virtual objects. */
  FrameState describe(FrameState state) {
    FrameState known = described.get(state);
    if (known == null) {
      Node[] values = describe(state.values, new HashMap<>());
      boolean same = true;
      for (int i = 0; i < values.length; i++) {
        same &= values[i] == attempt.resolve(state.values[i]);
      }
      known = same ? state : new FrameState(state.layout, values);
      described.put(state, known);
    }
    return known;
  }

  private Node[] describe(Node[] values, Map<Node, Node> removed) {
    Node[] result = new Node[values.length];
    for (int i = 0; i < values.length; i++) {
      Node name = attempt.resolve(values[i]);
      VirtualObject object = virtual(name);
      result[i] = object == null ? real(name) : removed.get(name);
      if (object != null && result[i] == null) {
        Node[] parts = describe(object.parts().values().toArray(new Node[0]), removed);
        result[i] = graph.removed(object.allocation(graph, parts));
        removed.put(name, result[i]);
      }
    }
    return result;
  }

  private @Nullable Fate fateOf(Node name) {
    Fate fate = fates.get(name);
    if (fate instanceof Fate.Absorbed(Lessons.Place place)) {
      attempt.lessons.learn(place, Lessons.Way.PHI);
      attempt.spoiled = true;
    }
    return fate;
  }
}
