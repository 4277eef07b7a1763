package balas.jit.opt;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import org.jspecify.annotations.Nullable;

/** Replaces a phi that only ever has one value, itself aside, with that value. */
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
