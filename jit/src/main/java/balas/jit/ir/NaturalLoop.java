package balas.jit.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A loop's head, and its blocks in reverse postorder. */
public record NaturalLoop(Block head, List<Block> blocks) {
  public static List<NaturalLoop> all(Graph graph) {
    Dominators dominators = new Dominators(graph);
    List<NaturalLoop> loops = new ArrayList<>();
    for (Block head : graph.blocks()) {
      Deque<Block> work = new ArrayDeque<>(head.predecessors);
      work.removeIf(latch -> !dominators.dominates(head, latch));
      if (!work.isEmpty()) {
        Set<Block> inside = new HashSet<>(Set.of(head));
        while (!work.isEmpty()) {
          Block block = work.pop();
          if (inside.add(block)) {
            work.addAll(block.predecessors);
          }
        }
        loops.add(new NaturalLoop(head, graph.blocks().stream().filter(inside::contains).toList()));
      }
    }
    return loops;
  }

  /** The loops that contain no other. */
  public static List<NaturalLoop> innermost(Graph graph) {
    List<NaturalLoop> loops = all(graph);
    List<Block> heads = loops.stream().map(NaturalLoop::head).toList();
    loops.removeIf(loop -> loop.blocks.stream().filter(heads::contains).count() > 1);
    return loops;
  }

  public List<Node> nodes() {
    return blocks.stream().flatMap(block -> block.nodes.stream()).toList();
  }
}
