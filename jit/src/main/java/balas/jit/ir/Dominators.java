package balas.jit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which blocks lie on every path to which. */
public final class Dominators {
  private final @Nullable Block[] immediate;
  private final int[] rank;

  public Dominators(Graph graph) {
    immediate = new Block[graph.blockCount()];
    rank = new int[graph.blockCount()];
    int next = 1;
    // Every loop has one head, so back edges never matter and one pass is enough.
    for (Block block : graph.blocks()) {
      Block common = null;
      for (Block predecessor : block.predecessors) {
        if (rank[predecessor.id] != 0) {
          common = common == null ? predecessor : meet(common, predecessor);
        }
      }
      immediate[block.id] = common;
      rank[block.id] = next++;
    }
  }

  public boolean dominates(Block above, Block below) {
    Block block = below;
    while (block != null && rank[block.id] > rank[above.id]) {
      block = immediate[block.id];
    }
    return block == above;
  }

  private Block meet(Block first, Block second) {
    Block a = first;
    Block b = second;
    while (a != b) {
      if (rank[a.id] > rank[b.id]) {
        a = Objects.requireNonNull(immediate[a.id]);
      } else {
        b = Objects.requireNonNull(immediate[b.id]);
      }
    }
    return a;
  }
}
