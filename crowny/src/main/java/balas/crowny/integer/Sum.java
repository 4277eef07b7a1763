package balas.crowny.integer;

import balas.jit.ir.Block;
import balas.jit.ir.Emitter;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Primitives;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A constant plus multiples of nodes. Like terms are collected, and none has a zero coefficient.
 */
record Sum(long constant, Map<Node, Long> terms) {
  /** No sum is larger, so none overflows, and one wrapping is enough for it. */
  static final long LIMIT = Primitives.EXACT_WRAP;

  static Sum of(Node node) {
    return node.isConstant() ? of(node.detail(Long.class)) : new Sum(0, Map.of(node, 1L));
  }

  static Sum of(long constant) {
    return new Sum(constant, Map.of());
  }

  Sum plus(Sum other, long factor) {
    Map<Node, Long> all = new LinkedHashMap<>(terms);
    other.terms.forEach((node, coefficient) -> all.merge(node, coefficient * factor, Long::sum));
    all.values().removeIf(coefficient -> coefficient == 0);
    return new Sum(constant + other.constant * factor, all);
  }

  Sum times(long factor) {
    return of(0).plus(this, factor);
  }

  Range range(Ranges ranges, Block at) {
    Range range = new Range(constant, constant);
    for (Map.Entry<Node, Long> term : terms.entrySet()) {
      range = range.plus(ranges.of(term.getKey(), at).times(term.getValue()));
    }
    return range;
  }

  /** The first term is added last: in {@code x = x + e}, the next turn waits for one addition. */
  Node emit(Emitter out) {
    Node total = out.constant(constant);
    for (Map.Entry<Node, Long> term : new LinkedHashMap<>(terms).reversed().entrySet()) {
      long coefficient = term.getValue();
      long size = Math.abs(coefficient);
      Node multiple =
          Long.bitCount(size) == 1
              ? out.binary(
                  Operation.SHIFT_LEFT,
                  term.getKey(),
                  out.constant(Long.numberOfTrailingZeros(size)))
              : out.binary(Operation.MULTIPLY, term.getKey(), out.constant(size));
      total =
          coefficient < 0
              ? out.binary(Operation.SUBTRACT, total, multiple)
              : out.binary(Operation.ADD, multiple, total);
    }
    return total;
  }
}
