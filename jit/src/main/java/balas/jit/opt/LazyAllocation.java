package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Stops boxing numbers and allocating objects for phis that only frame states read.
 *
 * <p>A local that is dead at a loop's head must still be right after an exit, where a program can
 * look at it. Such a phi is split: a reference, which is a tag when the value was not allocated,
 * and the contents of each box or object that it can stand for. Only an exit puts them together.
 *
 * <p>No instruction reads such a phi, so none can tell. The loop carries more values in return for
 * allocating none. Dropping dead locals from frame states would be simpler, and would make {@code
 * binding} wrong.
 */
final class LazyAllocation {
  private static final int MAX_CONTENTS = 8;
  private static final int MAX_ALTERNATIVES = 4;

  /** One split phi. {@code contents} are phis too, by the tag of their alternative. */
  private record Split(Node reference, Map<Object, List<Node>> contents) {}

  private final Graph graph;
  private final Map<Node, Block> unread = new LinkedHashMap<>();
  private final int[] uses;

  /** By box class for numbers, and by node for objects: a tag, and one value of that kind. */
  private final Map<Object, Object> tags = new HashMap<>();

  private final Map<Object, Node> examples = new HashMap<>();
  private final Map<Node, Split> splits = new LinkedHashMap<>();

  private LazyAllocation(Graph graph) {
    this.graph = graph;
    this.uses = new int[graph.nodeCount()];
  }

  static void run(Graph graph) {
    LazyAllocation pass = new LazyAllocation(graph);
    pass.findUnreadPhis();
    if (pass.unread.isEmpty()) {
      return;
    }
    pass.countUses();
    for (Node phi : pass.unread.keySet()) {
      for (Node input : phi.inputs()) {
        pass.consider(input, phi);
      }
    }
    pass.splits.forEach(pass::connect);
    pass.splits.forEach(pass::replace);
    graph.applyReplacements();
  }

  /** The reference phis whose values reach no instruction, even through other phis. */
  private void findUnreadPhis() {
    Deque<Node> read = new ArrayDeque<>();
    for (Block block : graph.blocks()) {
      for (Node phi : block.phis) {
        if (!phi.type.isPrimitive()) {
          unread.put(phi, block);
        }
      }
      for (Node node : block.nodes) {
        Collections.addAll(read, node.inputs());
      }
    }
    while (!read.isEmpty()) {
      Node node = read.pop();
      if (unread.remove(node) != null) {
        Collections.addAll(read, node.inputs());
      }
    }
  }

  private void countUses() {
    List<Node> used = new ArrayList<>();
    for (Block block : graph.blocks()) {
      block.phis.forEach(phi -> Collections.addAll(used, phi.inputs()));
      block.nodes.forEach(node -> Collections.addAll(used, node.inputs()));
    }
    graph.states().forEach(state -> Graph.addComputed(state.values, used));
    used.forEach(node -> uses[node.id]++);
  }

  /** Gives an alternative for {@code value} to each phi that it flows into, if that is safe. */
  private void consider(Node value, Node phi) {
    if (!isNumberBox(value) && !isPrivate(value)) {
      return;
    }
    Set<Node> reached = new LinkedHashSet<>(Set.of(phi));
    for (int before = 0; before != reached.size(); ) {
      before = reached.size();
      for (Node other : unread.keySet()) {
        for (Node input : other.inputs()) {
          if (reached.contains(input)) {
            reached.add(other);
          }
        }
      }
    }
    List<Node> contents = new ArrayList<>();
    addContents(value, contents);
    if (isPrivate(value) && (contents.size() > MAX_CONTENTS || !canShare(reached))) {
      return;
    }
    Object tag = tags.computeIfAbsent(kindOf(value), _ -> new Object());
    examples.put(tag, value);
    for (Node member : reached) {
      Block block = Objects.requireNonNull(unread.get(member));
      Split split =
          splits.computeIfAbsent(
              member, _ -> new Split(graph.newPhi(block, Object.class), new LinkedHashMap<>()));
      if (!split.contents.containsKey(tag)) {
        List<Node> phis = new ArrayList<>();
        for (Node part : contents) {
          phis.add(graph.newPhi(block, part.type.isPrimitive() ? part.type : Object.class));
        }
        split.contents.put(tag, phis);
      }
    }
  }

  /** An exit would rebuild one object twice if its state held two phis that may both be it. */
  private boolean canShare(Set<Node> phis) {
    for (Node phi : phis) {
      Split split = splits.get(phi);
      if (split != null && split.contents.size() >= MAX_ALTERNATIVES) {
        return false;
      }
    }
    for (FrameState state : phis.size() == 1 ? List.<FrameState>of() : graph.states()) {
      Set<Node> held = new HashSet<>();
      Graph.addComputed(state.values, held);
      held.retainAll(phis);
      if (held.size() > 1) {
        return false;
      }
    }
    return true;
  }

  private void connect(Node phi, Split split) {
    for (Node input : phi.inputs()) {
      Split from = splits.get(input);
      Object own = tags.get(kindOf(input));
      split.reference.addInput(
          from != null ? from.reference : own != null ? graph.reference(own) : input);
      split.contents.forEach(
          (tag, phis) -> {
            List<Node> given =
                new ArrayList<>(
                    from == null ? List.of() : from.contents.getOrDefault(tag, List.of()));
            if (tag == own) {
              addContents(input, given);
            }
            for (int i = 0; i < phis.size(); i++) {
              phis.get(i).addInput(given.isEmpty() ? graph.zero(phis.get(i).type) : given.get(i));
            }
          });
    }
  }

  private void replace(Node phi, Split split) {
    List<Node> inputs = new ArrayList<>(List.of(split.reference));
    split.contents.forEach(
        (tag, phis) ->
            inputs.add(rebuilt(Objects.requireNonNull(examples.get(tag)), phis.iterator())));
    phi.replaceWith(
        graph.newNode(
            Operation.TAGGED,
            Object.class,
            List.copyOf(split.contents.keySet()),
            inputs.toArray(new Node[0])));
  }

  private void addContents(Node value, List<Node> contents) {
    if (isPrivate(value)) {
      for (Node part : value.inputs()) {
        addContents(part, contents);
      }
    } else if (!value.isConstant()) {
      contents.add(isNumberBox(value) ? value.input(0) : value);
    }
  }

  /** The reverse of {@link #addContents}. An exit boxes whatever is primitive. */
  private Node rebuilt(Node example, Iterator<Node> contents) {
    if (!isPrivate(example)) {
      return example.isConstant() ? example : contents.next();
    }
    Node removed = graph.removed(example);
    for (int i = 0; i < removed.inputs().length; i++) {
      removed.inputs()[i] = rebuilt(example.input(i), contents);
    }
    return removed;
  }

  /** Whether it is an allocation that nothing sees but its one user. */
  private boolean isPrivate(Node node) {
    return node.isFilledAllocation() && uses[node.id] == 1;
  }

  private static Object kindOf(Node value) {
    return isNumberBox(value) ? value.type : value;
  }

  private static boolean isNumberBox(Node node) {
    return node.operation == Operation.BOX
        && (node.type == Long.class || node.type == Double.class);
  }
}
