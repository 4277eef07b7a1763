package balas.jit.opt;

import balas.jit.ir.Graph;
import balas.jit.ir.Verifier;
import balas.jit.opt.escape.PartialEscapeAnalysis;
import java.util.Arrays;

/**
 * The passes, in order. Each takes a graph that verifies and leaves one, so any prefix of them is a
 * correct compiler, and a fault can be found by running fewer.
 *
 * <p>Each runs once, as the builder has done the inlining and most of the folding, and HotSpot will
 * optimize the result again. What is left is what needs Ruby's guards to be seen for what they are.
 */
public enum Pipeline {
  PHI_SIMPLIFICATION,
  ESCAPE_ANALYSIS,
  LATE_PHI_SIMPLIFICATION,
  LOAD_FORWARDING,
  VALUE_NUMBERING,
  RANGE_ANALYSIS,
  DEAD_CODE,
  LAZY_ALLOCATION,
  UNUSED_ALLOCATIONS,
  ALLOCATION_REMOVAL,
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
      case RANGE_ANALYSIS -> RangeAnalysis.run(graph);
      case PHI_SIMPLIFICATION, LATE_PHI_SIMPLIFICATION -> PhiSimplification.run(graph);
      case LOAD_FORWARDING -> LoadForwarding.run(graph);
      case VALUE_NUMBERING -> ValueNumbering.run(graph);
      case ALLOCATION_REMOVAL -> AllocationRemoval.run(graph);
      case LAZY_ALLOCATION -> LazyAllocation.run(graph);
      case ESCAPE_ANALYSIS -> PartialEscapeAnalysis.run(graph);
      case DEAD_CODE, UNUSED_ALLOCATIONS, FINAL_DEAD_CODE -> DeadCode.run(graph);
    }
  }
}
