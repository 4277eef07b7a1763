package balas.jit.opt.escape;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;

/**
 * Keeps a new object as the values of its fields, and allocates it only where it escapes, on the
 * paths where it does. An exit rebuilds those that its state refers to.
 *
 * <p>Objects stay virtual through joins and around loops, with a phi for each field that differs.
 * Different objects that meet at a phi become one, if nothing else refers to them afterwards. A
 * virtual object never reaches itself: the store that would close a cycle makes it escape.
 *
 * <p>HotSpot has an escape analysis too, but it gives up on an object that escapes on any path, and
 * every exit is such a path. Deciding path by path costs a copy of the allocation on each.
 */
public final class PartialEscapeAnalysis {
  private static final int MAX_ATTEMPTS = 10;

  private PartialEscapeAnalysis() {}

  public static void run(Graph graph) {
    if (!applies(graph)) {
      return;
    }
    Lessons lessons = new Lessons();
    for (int i = 0; i < MAX_ATTEMPTS; i++) {
      Attempt attempt = new Attempt(graph, lessons);
      if (!attempt.spoiled) {
        attempt.commit();
        return;
      }
    }
  }

  /** An allocation may have to go on an edge into a join, so those must all be jumps. */
  private static boolean applies(Graph graph) {
    boolean allocates = false;
    for (Block block : graph.blocks()) {
      for (Block successor : block.successors) {
        if (successor.predecessors.size() > 1 && block.successors.size() > 1) {
          return false;
        }
      }
      for (Node node : block.nodes) {
        allocates |= VirtualObject.canStandFor(node);
      }
    }
    return allocates;
  }
}
