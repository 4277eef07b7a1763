package balas.jit.region;

import balas.jit.ir.Callee;
import balas.jit.ir.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java methods that native back ends know, and compile inline. */
public enum Primitive {
  WRAP(Callee.of(Primitives.class, "wrap", Callee.Access.NONE)),
  CONGRUENT_PRODUCT(Callee.of(Primitives.class, "congruentProduct", Callee.Access.NONE)),
  NEAREST_QUOTIENT(Callee.of(Primitives.class, "nearestQuotient", Callee.Access.NONE)),
  MULTIPLY_HIGH(Callee.of(Math.class, "multiplyHigh", Callee.Access.NONE)),
  SQUARE_ROOT(Callee.of(Math.class, "sqrt", Callee.Access.NONE)),
  MAGNITUDE(Callee.of(Math.class, "abs", Callee.Access.NONE, double.class)),
  SPEND(Callee.of(Primitives.class, "spend", Callee.Access.READS)),
  OVERDRAFT(Callee.of(Primitives.class, "overdraft", Callee.Access.NONE));

  private static final List<Primitive> ALL = List.of(values());

  public final Callee callee;

  Primitive(Callee callee) {
    this.callee = callee;
  }

  /** The primitive that the node calls, if it calls one. */
  public static @Nullable Primitive of(Node node) {
    if (node.detail() instanceof Callee called) {
      for (Primitive primitive : ALL) {
        if (primitive.callee.method().equals(called.method())) {
          return primitive;
        }
      }
    }
    return null;
  }
}
