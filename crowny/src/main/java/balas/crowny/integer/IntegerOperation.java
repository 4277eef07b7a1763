package balas.crowny.integer;

import static balas.jit.ir.Callee.Access.NONE;

import balas.crowny.value.Integers;
import balas.jit.ir.Callee;
import balas.jit.ir.LinksTo;
import balas.jit.ir.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of {@link Integers} that a graph calls until {@link IntegerLowering} has run. */
@LinksTo(Integers.class)
public enum IntegerOperation {
  ADD(Links.Integers.add(NONE)),
  SUBTRACT(Links.Integers.subtract(NONE)),
  MULTIPLY(Links.Integers.multiply(NONE)),
  DIVIDE(Links.Integers.divide(NONE)),
  REMAINDER(Links.Integers.remainder(NONE)),
  /** Takes any long. */
  WRAP(Links.Integers.wrap(NONE));

  private static final List<IntegerOperation> ALL = List.of(values());

  /** Up to here, a constant times a wrapped number is a {@link Sum}. */
  private static final long MAX_COEFFICIENT = Sum.LIMIT / Integers.MAX;

  public final Callee callee;

  IntegerOperation(Callee callee) {
    this.callee = callee;
  }

  static @Nullable IntegerOperation of(Node node) {
    if (node.detail() instanceof Callee called) {
      for (IntegerOperation operation : ALL) {
        if (operation.callee.method().equals(called.method())) {
          return operation;
        }
      }
    }
    return null;
  }

  /** Whether the node is a sum or a small multiple, whose inputs need not have been wrapped. */
  static boolean isLinear(Node node) {
    IntegerOperation operation = of(node);
    return operation == ADD
        || operation == SUBTRACT
        || (operation == MULTIPLY
            && (isCoefficient(node.input(0)) || isCoefficient(node.input(1))));
  }

  static boolean isCoefficient(Node node) {
    return node.isConstant() && Math.abs(node.detail(Long.class)) <= MAX_COEFFICIENT;
  }
}
