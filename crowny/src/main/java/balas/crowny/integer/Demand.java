package balas.crowny.integer;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Decides which integers to wrap where they are made: those that something no less deep in loops
 * must have wrapped. The rest are wrapped by any user that needs it, such as one after their loop.
 */
final class Demand {
  private static final int NONE = -1;

  private final int[] depthOfBlock;
  private final BitSet heads = new BitSet();

  // By node: how deep in loops it is made, and how deep its wrapped value is wanted.
  private final int[] made;
  private final int[] wanted;
  private final int[] uses;

  Demand(Graph graph) {
    depthOfBlock = new int[graph.blockCount()];
    made = new int[graph.nodeCount()];
    wanted = new int[graph.nodeCount()];
    uses = new int[graph.nodeCount()];
    Arrays.fill(wanted, NONE);
    findLoops(graph);
    for (Block block : graph.blocks()) {
      block.phis.forEach(phi -> count(phi, block));
      block.nodes.forEach(node -> count(node, block));
    }
    wrapLoopVariables(graph);
    for (Block block : graph.blocks().reversed()) {
      for (Block next : block.successors) {
        for (Node phi : next.phis) {
          if (isEager(phi)) {
            want(phi.input(next.predecessors.indexOf(block)), depthOfBlock[block.id]);
          }
        }
      }
    }
  }

  boolean isEager(Node node) {
    return wanted[node.id] >= made[node.id];
  }

  boolean isShared(Node node) {
    return uses[node.id] > 1;
  }

  boolean isLoopHead(Block block) {
    return heads.get(block.id);
  }

  private void findLoops(Graph graph) {
    BitSet passed = new BitSet();
    for (Block head : graph.blocks()) {
      Deque<Block> work = new ArrayDeque<>(head.predecessors);
      work.removeIf(predecessor -> passed.get(predecessor.id));
      passed.set(head.id);
      if (!work.isEmpty()) {
        heads.set(head.id);
        BitSet body = new BitSet();
        body.set(head.id);
        while (!work.isEmpty()) {
          Block block = work.pop();
          if (!body.get(block.id)) {
            body.set(block.id);
            work.addAll(block.predecessors);
          }
        }
        body.stream().forEach(id -> depthOfBlock[id]++);
      }
    }
  }

  private void count(Node node, Block block) {
    made[node.id] = depthOfBlock[block.id];
    for (Node input : node.inputs()) {
      uses[input.id]++;
      if (!isLazy(node)) {
        want(input, made[node.id]);
      }
    }
  }

  /** Left to grow, a variable would send each wrapping of a sum made from it down the slow path. */
  private void wrapLoopVariables(Graph graph) {
    int[] through = wanted.clone();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Block block : graph.blocks().reversed()) {
        for (List<Node> nodes : List.of(block.nodes, block.phis)) {
          for (Node node : nodes.reversed()) {
            for (Node input : node.inputs()) {
              if (through[input.id] < through[node.id] && isLazy(node)) {
                through[input.id] = through[node.id];
                changed = true;
              }
            }
          }
        }
      }
    }
    for (Block block : graph.blocks()) {
      if (isLoopHead(block)) {
        block.phis.forEach(phi -> want(phi, through[phi.id]));
      }
    }
  }

  private void want(Node node, int depth) {
    wanted[node.id] = Math.max(wanted[node.id], depth);
  }

  private static boolean isLazy(Node node) {
    return node.operation == Operation.PHI || IntegerOperation.isLinear(node);
  }
}
