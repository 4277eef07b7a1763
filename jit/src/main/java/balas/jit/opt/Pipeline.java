package balas.jit.opt;

import balas.jit.ir.Graph;
import balas.jit.ir.Verifier;
import java.util.Arrays;

/** The passes, in order. */
public enum Pipeline {
  PHI_SIMPLIFICATION,
  LOAD_FORWARDING,
  VALUE_NUMBERING,
  DEAD_CODE,
  ALLOCATION_REMOVAL,
  LAZY_BOXING,
  FINAL_DEAD_CODE;

  /** {@code paranoid} verifies after every pass, and not only before the first. */
  public static void optimize(Graph graph, boolean paranoid) {
    optimize(graph, paranoid, Integer.MAX_VALUE);
  }

  /** Runs at most the first {@code limit} passes. */
  public static void optimize(Graph graph, boolean paranoid, int limit) {
    Verifier.verify(graph);
    for (Pipeline pass : Arrays.copyOf(values(), Math.min(limit, values().length))) {
      pass.run(graph);
      if (paranoid) {
        Verifier.verify(graph);
      }
    }
  }

  public void run(Graph graph) {
    switch (this) {
      case PHI_SIMPLIFICATION -> PhiSimplification.run(graph);
      case LOAD_FORWARDING -> LoadForwarding.run(graph);
      case VALUE_NUMBERING -> ValueNumbering.run(graph);
      case ALLOCATION_REMOVAL -> AllocationRemoval.run(graph);
      case LAZY_BOXING -> LazyBoxing.run(graph);
      case DEAD_CODE, FINAL_DEAD_CODE -> DeadCode.run(graph);
    }
  }
}
