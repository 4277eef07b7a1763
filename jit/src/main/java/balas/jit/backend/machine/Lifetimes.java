package balas.jit.backend.machine;

import balas.jit.ir.Block;
import balas.jit.ir.Exit;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Primitive;
import balas.jit.region.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Lays a graph out in a line, and finds where on it each value is alive. Points count from the end.
 * A node reads at one point and writes at another, so its result can take the place of an input
 * that dies there.
 */
final class Lifetimes {
  private static final int LOOP_WEIGHT = 8;

  /** Blocks that leave for the interpreter come last. */
  final List<Block> order = new ArrayList<>();

  /** The values that need a place. */
  final List<Node> values = new ArrayList<>();

  // By node.
  final BitSet[] ranges;
  final double[] weights;
  final int[] points;

  private final boolean[] fused;

  Lifetimes(Graph graph) {
    int count = graph.nodeCount();
    ranges = new BitSet[count];
    weights = new double[count];
    points = new int[count];
    fused = new boolean[count];
    List<Block> cold = new ArrayList<>();
    for (Block block : graph.blocks()) {
      boolean exits = block != graph.entry && block.end().operation == Operation.EXIT;
      (exits ? cold : order).add(block);
    }
    order.addAll(cold);
    fuse(count);
    graph.parameters.forEach(this::define);
    for (Block block : order) {
      block.phis.forEach(this::define);
      block.nodes.forEach(this::define);
    }
    measure(graph, liveIn(graph));
  }

  /** Whether the node is a test that is made where its one user branches on it. */
  boolean isFused(Node node) {
    return fused[node.id];
  }

  /** The node whose place holds this one's value. */
  static Node holder(Node node) {
    return node.operation == Operation.CHECK_INDEX ? holder(node.input(0)) : node;
  }

  private void fuse(int count) {
    int[] uses = new int[count];
    for (Block block : order) {
      block.phis.forEach(phi -> tally(phi.inputs(), uses));
      for (Node node : block.nodes) {
        tally(node.inputs(), uses);
        Exit exit = node.exit();
        if (exit != null) {
          tally(exit.state().values, uses);
        }
      }
    }
    for (Block block : order) {
      for (Node node : block.nodes.reversed()) {
        boolean branches =
            node.operation == Operation.GUARD
                || node.operation == Operation.BRANCH
                || (node.operation == Operation.NOT && fused[node.id]);
        if (branches) {
          Node test = node.input(0);
          fused[test.id] =
              uses[test.id] == 1
                  && (test.operation == Operation.COMPARE
                      || test.operation == Operation.NOT
                      || Primitive.of(test) == Primitive.SPEND);
        }
      }
    }
  }

  private static void tally(Node[] used, int[] uses) {
    for (Node node : used) {
      uses[node.id]++;
    }
  }

  private void define(Node node) {
    boolean hasValue = Region.isScalar(node.type) || Region.isArray(node.type);
    if (hasValue && !fused[node.id] && holder(node) == node) {
      ranges[node.id] = new BitSet();
      values.add(node);
    }
  }

  private BitSet[] liveIn(Graph graph) {
    BitSet[] liveIn = new BitSet[graph.blockCount()];
    Arrays.setAll(liveIn, _ -> new BitSet());
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Block block : order.reversed()) {
        BitSet live = liveOut(block, liveIn, 0);
        for (Node node : block.nodes.reversed()) {
          live.clear(node.id);
          use(node, live, 0);
        }
        block.phis.forEach(phi -> live.clear(phi.id));
        changed |= !live.equals(liveIn[block.id]);
        liveIn[block.id] = live;
      }
    }
    return liveIn;
  }

  private BitSet liveOut(Block block, BitSet[] liveIn, double weight) {
    BitSet live = new BitSet();
    for (Block next : block.successors) {
      live.or(liveIn[next.id]);
      for (Node phi : next.phis) {
        read(phi.input(next.predecessors.indexOf(block)), live, weight);
      }
    }
    return live;
  }

  private void use(Node node, BitSet live, double weight) {
    if (fused[node.id]) {
      return;
    }
    for (Node input : node.inputs()) {
      read(input, live, weight);
    }
    Exit exit = node.exit();
    if (exit != null) {
      for (Node value : exit.state().values) {
        read(value, live, 0);
      }
    }
  }

  private void read(Node value, BitSet live, double weight) {
    int id = holder(value).id;
    if (fused[id]) {
      for (Node input : value.inputs()) {
        read(input, live, weight);
      }
    } else if (ranges[id] != null) {
      live.set(id);
      weights[id] += weight;
    }
  }

  private void measure(Graph graph, BitSet[] liveIn) {
    double[] frequencies = frequencies(graph);
    int point = 0;
    for (Block block : order.reversed()) {
      double weight = frequencies[block.id];
      BitSet live = liveOut(block, liveIn, weight);
      for (Node node : block.nodes.reversed()) {
        if (ranges[node.id] != null) {
          live.set(node.id);
          weights[node.id] += weight;
        }
        points[node.id] = point;
        mark(live, point++);
        live.clear(node.id);
        use(node, live, weight);
        mark(live, point++);
      }
      block.phis.forEach(phi -> live.set(phi.id));
      mark(live, point++);
    }
  }

  private void mark(BitSet live, int point) {
    for (int id = live.nextSetBit(0); id >= 0; id = live.nextSetBit(id + 1)) {
      ranges[id].set(point);
    }
  }

  /** A guess at how often each block runs, from the loops around it. */
  private double[] frequencies(Graph graph) {
    double[] frequencies = new double[graph.blockCount()];
    Arrays.fill(frequencies, 1);
    for (int head = 0; head < order.size(); head++) {
      int last = -1;
      for (Block predecessor : order.get(head).predecessors) {
        last = Math.max(last, order.indexOf(predecessor));
      }
      for (int inside = head; inside <= last; inside++) {
        frequencies[order.get(inside).id] *= LOOP_WEIGHT;
      }
    }
    return frequencies;
  }
}
