package balas.crowny.compiler;

import balas.crowny.bytecode.Kind;
import balas.jit.ir.Node;
import org.jspecify.annotations.Nullable;

/**
 * A value in a graph. A trit's node is its sign, or a boolean if it cannot be zero. An array's node
 * is its storage, and {@code size} says how much of that is used.
 */
record Value(Kind kind, Node node, @Nullable Node size) {
  Value(Kind kind, Node node) {
    this(kind, node, null);
  }

  static Class<?> typeOf(Kind kind) {
    return switch (kind) {
      case INTEGER, TRIT -> long.class;
      case FLOAT -> double.class;
      case INTEGERS -> long[].class;
      case FLOATS -> double[].class;
      case ANY -> Object.class;
    };
  }
}
