package balas.jit.backend.jvm;

import balas.jit.ir.Block;
import balas.jit.ir.Exit;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Decides which values stay on the operand stack, and gives each of the others a JVM local.
 *
 * <p>A value with a single use is computed inside that use if it is pure, or if it comes just
 * before it. The nodes that are left are statements.
 */
final class Schedule {
  private final Graph graph;
  private final int[] uses;
  private final int[] slots;
  private final BitSet nested = new BitSet();
  private final Map<Block, List<Node>> statements = new HashMap<>();

  // For each value, the first and last statement at which it is live.
  private final int[] first;
  private final int[] last;

  Schedule(Graph graph) {
    this.graph = graph;
    uses = new int[graph.nodeCount()];
    slots = new int[graph.nodeCount()];
    first = new int[graph.nodeCount()];
    last = new int[graph.nodeCount()];
    Arrays.fill(first, Integer.MAX_VALUE);
    countUses();
    graph.blocks().forEach(this::nest);
    assignSlots(measureLifetimes());
  }

  List<Node> statementsOf(Block block) {
    return Objects.requireNonNull(statements.get(block));
  }

  boolean isNested(Node node) {
    return nested.get(node.id);
  }

  boolean isUsed(Node node) {
    return uses[node.id] > 0;
  }

  int slotOf(Node node) {
    return slots[node.id];
  }

  /** The inputs of a node; for a jump, the values that it gives to the phis of its target. */
  static Node[] operands(Node node, Block block) {
    if (node.operation != Operation.JUMP) {
      return node.inputs();
    }
    Block target = block.successors.getFirst();
    int edge = target.predecessors.indexOf(block);
    Node[] values = new Node[target.phis.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = target.phis.get(i).input(edge);
    }
    return values;
  }

  private void countUses() {
    for (Block block : graph.blocks()) {
      for (Node node : block.nodes) {
        for (Node input : operands(node, block)) {
          uses[input.id]++;
        }
      }
    }
    List<Node> saved = new ArrayList<>();
    graph.states().forEach(state -> Graph.addComputed(state.values, saved));
    saved.forEach(value -> uses[value.id] += 2);
  }

  private void nest(Block block) {
    List<Node> remaining = new ArrayList<>(block.nodes);
    Set<Node> local = new HashSet<>(block.nodes);
    List<Node> found = new ArrayList<>();
    while (!remaining.isEmpty()) {
      Node node = remaining.removeLast();
      if (!isNested(node)) {
        found.add(node);
        // What is nested in a call under a handler would be under that handler too.
        if (!(block.end().operation == Operation.CATCH && found.size() == 2)) {
          nestOperands(node, block, remaining, local);
        }
      }
    }
    statements.put(block, found.reversed());
  }

  private void nestOperands(Node user, Block block, List<Node> before, Set<Node> local) {
    Node[] operands = operands(user, block);
    for (int i = operands.length - 1; i >= 0; i--) {
      Node operand = operands[i];
      while (!before.isEmpty() && isNested(before.getLast())) {
        before.removeLast();
      }
      boolean adjacent =
          !before.isEmpty() && before.getLast() == operand && operand.operation != Operation.CAUGHT;
      if (uses[operand.id] == 1 && local.contains(operand) && (adjacent || operand.isPure())) {
        nested.set(operand.id);
        nestOperands(operand, block, before, local);
      }
    }
  }

  /** The values in locals that a statement reads, those that its exits save included. */
  private void addReads(Node node, Block block, List<Node> reads) {
    for (Node operand : operands(node, block)) {
      if (isNested(operand)) {
        addReads(operand, block, reads);
      } else if (!operand.isFloating()) {
        reads.add(operand);
      }
    }
    Exit exit = node.exit();
    if (exit != null) {
      Graph.addComputed(exit.state().values, reads);
    }
  }

  /** Returns the values that need a local. */
  private List<Node> measureLifetimes() {
    List<Node> values = new ArrayList<>();
    BitSet[] liveIn = new BitSet[graph.blockCount()];
    BitSet[] defined = new BitSet[graph.blockCount()];
    int[] starts = new int[graph.blockCount()];
    int[] ends = new int[graph.blockCount()];
    int time = 0;
    for (Block block : graph.blocks()) {
      BitSet live = new BitSet();
      BitSet own = new BitSet();
      starts[block.id] = time++;
      for (Node phi : block.phis) {
        values.add(phi);
        own.set(phi.id);
        touch(phi.id, starts[block.id]);
      }
      for (Node node : statementsOf(block)) {
        List<Node> reads = new ArrayList<>();
        addReads(node, block, reads);
        for (Node read : reads) {
          live.set(read.id);
          touch(read.id, time);
        }
        time++;
        if (isUsed(node)) {
          values.add(node);
          own.set(node.id);
          touch(node.id, time);
        }
        time++;
      }
      ends[block.id] = time++;
      for (Block successor : block.successors) {
        successor.phis.forEach(phi -> touch(phi.id, ends[block.id]));
      }
      live.andNot(own);
      liveIn[block.id] = live;
      defined[block.id] = own;
    }
    propagate(liveIn, defined);
    for (Block block : graph.blocks()) {
      for (int id = liveIn[block.id].nextSetBit(0);
          id >= 0;
          id = liveIn[block.id].nextSetBit(id + 1)) {
        touch(id, starts[block.id]);
        for (Block predecessor : block.predecessors) {
          touch(id, ends[predecessor.id]);
        }
      }
    }
    return values;
  }

  private void propagate(BitSet[] liveIn, BitSet[] defined) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Block block : graph.blocks().reversed()) {
        int before = liveIn[block.id].cardinality();
        for (Block successor : block.successors) {
          liveIn[block.id].or(liveIn[successor.id]);
        }
        liveIn[block.id].andNot(defined[block.id]);
        changed |= liveIn[block.id].cardinality() != before;
      }
    }
  }

  private void touch(int id, int time) {
    first[id] = Math.min(first[id], time);
    last[id] = Math.max(last[id], time);
  }

  /**
   * Parameters keep their locals. Any other value takes the lowest that is free for its lifetime.
   */
  private void assignSlots(List<Node> values) {
    int reserved = 0;
    for (Node parameter : graph.parameters) {
      slots[parameter.id] = reserved;
      reserved += Descriptors.kind(parameter.type).slotSize();
    }
    values.sort(Comparator.comparingInt(value -> first[value.id]));
    int[] busyUntil = new int[reserved + 2 * values.size() + 2];
    Arrays.fill(busyUntil, -1);
    for (Node value : values) {
      int extra = Descriptors.kind(value.type).slotSize() - 1;
      int slot = reserved;
      while (busyUntil[slot] >= first[value.id] || busyUntil[slot + extra] >= first[value.id]) {
        slot++;
      }
      slots[value.id] = slot;
      busyUntil[slot] = last[value.id];
      busyUntil[slot + extra] = last[value.id];
    }
  }
}
