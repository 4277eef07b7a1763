package balas.jit.outline;

import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import org.jspecify.annotations.Nullable;

/** An element of an array of references, at a constant index. Captured variables live in these. */
record Cell(Node array, Node index) {
  /** Null unless the node loads or stores one. */
  static @Nullable Cell of(Node node) {
    return accessesReferences(node) && node.input(1).isConstant()
        ? new Cell(node.input(0), node.input(1))
        : null;
  }

  static boolean accessesReferences(Node node) {
    return (node.operation == Operation.LOAD_ELEMENT || node.operation == Operation.STORE_ELEMENT)
        && !node.input(0).type.getComponentType().isPrimitive();
  }
}
