package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a phi that only ever has one value, itself aside, with that value.
 *
 * <p>The builder gives a phi to every variable that a loop might assign, as it has not yet seen the
 * loop's body. Most are needless, and each hides an object's identity from escape analysis. The one
 * value reaches the phi by every way in, so it dominates all the phi's uses. Needless phis that
 * only refer to each other are missed; finding them takes a search for cycles, and they are rare.
 */
final class PhiSimplification {
  private PhiSimplification() {}

  static void run(Graph graph) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Block block : graph.blocks()) {
        for (Node phi : block.phis) {
          Node only = phi.current() == phi ? soleValue(phi) : null;
          if (only != null) {
            phi.replaceWith(only);
            changed = true;
          }
        }
      }
    }
    graph.applyReplacements();
  }

  private static @Nullable Node soleValue(Node phi) {
    Node only = null;
    for (Node input : phi.inputs()) {
      Node value = input.current();
      if (value != phi && value != only) {
        if (only != null) {
          return null;
        }
        only = value;
      }
    }
    return only;
  }
}
