package balas.jit.region;

import static balas.jit.ir.Operation.*;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Exit;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One region that uses every operation and keeps more values alive than there are registers, run on
 * awkward numbers. A back end must agree with the reference on it before it is trusted.
 */
public final class SelfTest {
  private static final long MAX = 141_214_768_240L;
  private static final long MODULUS = 2 * MAX + 1;
  private static final long[] INTEGERS = {
    0, 1, -1, 2, 7, -8, MAX, -MAX - 1, Long.MAX_VALUE, Long.MIN_VALUE
  };
  private static final double[] FLOATS = {
    0.0, -0.0, 1.5, -2.5, 7, 1e300, -1e19, Double.NaN, Double.NEGATIVE_INFINITY, 0x1p63
  };

  private record Triangle(Graph graph) implements Subroutine {}

  private final Graph graph =
      new Graph(
          "self-test",
          long.class,
          List.of(
              long.class, long.class, double.class, double.class, long[].class, double[].class));
  private final Emitter out = new Emitter(graph);
  private final List<Node> results = new ArrayList<>();

  private SelfTest() {}

  /** What went wrong, or null. Throws {@link Unsupported} if the back end cannot work here. */
  public static @Nullable String failure(NativeBackend backend) {
    Region region = new Region(new SelfTest().build());
    try (RegionCode code = backend.compile(region, null)) {
      long[] state = region.newState();
      Object[] arrays = {new long[] {3, 4}, new double[] {5, 6}};
      for (int i = 0; i < INTEGERS.length; i++) {
        for (int j = 0; j < INTEGERS.length; j++) {
          long[] parameters = {INTEGERS[i], INTEGERS[j], bits(i), bits(j), 2, 2};
          System.arraycopy(parameters, 0, state, Region.PARAMETERS, parameters.length);
          String mismatch = Gate.mismatch(region, code, state, arrays);
          if (mismatch != null) {
            return mismatch;
          }
        }
      }
      return null;
    }
  }

  private static long bits(int index) {
    return Double.doubleToRawLongBits(FLOATS[index]);
  }

  private Graph build() {
    Node a = graph.parameters.get(0);
    Node b = graph.parameters.get(1);
    integers(a, b);
    floats(graph.parameters.get(2), graph.parameters.get(3));
    loop(a, b);
    for (Operation check :
        List.of(FLOOR_MODULO, FLOOR_DIVIDE, ADD_EXACT, SUBTRACT_EXACT, MULTIPLY_EXACT)) {
      results.add(out.check(check, long.class, this::exit, a, b));
    }
    arrays(a, b);
    out.exit(exit());
    return graph;
  }

  private void integers(Node a, Node b) {
    for (Operation operation : List.of(ADD, SUBTRACT, MULTIPLY, AND, OR, XOR)) {
      results.add(out.binary(operation, a, b));
    }
    Node narrow = out.convert(b, int.class);
    results.add(out.binary(SHIFT_LEFT, a, narrow));
    results.add(out.binary(SHIFT_RIGHT, a, narrow));
    results.add(out.binary(SHIFT_RIGHT, a, out.constant(3)));
    results.add(out.binary(MULTIPLY, narrow, out.constant(Integer.MAX_VALUE)));
    results.add(out.emit(NEGATE, long.class, null, a));
    results.add(out.convert(a, double.class));
    results.add(out.call(Primitive.MULTIPLY_HIGH.callee, a, b));
    Node x = wrap(a);
    Node y = wrap(b);
    results.add(x);
    results.add(out.call(Primitive.CONGRUENT_PRODUCT.callee, x, y, out.constant(MODULUS)));
    results.add(out.call(Primitive.NEAREST_QUOTIENT.callee, x, y));
    comparisons(a, b);
  }

  private Node wrap(Node x) {
    Node reciprocal = out.constant(Primitives.reciprocalOf(MODULUS));
    return out.call(Primitive.WRAP.callee, x, out.constant(MAX), out.constant(MODULUS), reciprocal);
  }

  private void floats(Node x, Node y) {
    for (Operation operation : List.of(ADD, SUBTRACT, MULTIPLY, DIVIDE)) {
      results.add(out.binary(operation, x, y));
    }
    results.add(out.emit(NEGATE, double.class, null, x));
    results.add(out.reinterpret(x));
    results.add(out.convert(x, long.class));
    results.add(out.call(Primitive.SQUARE_ROOT.callee, x));
    results.add(out.call(Primitive.MAGNITUDE.callee, x));
    comparisons(x, y);
  }

  private void comparisons(Node a, Node b) {
    for (Condition condition : Condition.values()) {
      results.add(out.compare(condition, a, b));
      results.add(out.not(out.compare(condition, a, b)));
    }
  }

  /** Swaps two variables until the fuel has fallen far enough, and calls a subroutine. */
  private void loop(Node a, Node b) {
    Block head = graph.newBlock();
    Block body = graph.newBlock();
    Block after = graph.newBlock();
    Node first = graph.newPhi(head, long.class, a);
    Node second = graph.newPhi(head, long.class, b);
    out.jump(head);
    out.moveTo(head);
    out.branch(out.call(Primitive.SPEND.callee, out.constant(29L)), body, after);
    out.moveTo(body);
    first.addInput(second);
    second.addInput(first);
    out.jump(head);
    out.moveTo(after);
    results.addAll(List.of(first, second, out.call(Primitive.OVERDRAFT.callee)));
    results.add(call(out, triangle(), out.binary(AND, a, out.constant(3L))));
  }

  private static Triangle triangle() {
    Graph sum = new Graph("triangle", long.class, List.of(Object.class, long.class));
    Triangle self = new Triangle(sum);
    Emitter out = new Emitter(sum);
    Node n = sum.parameters.get(1);
    Block more = sum.newBlock();
    Block done = sum.newBlock();
    out.branch(out.compare(Condition.GREATER, n, out.constant(0L)), more, done);
    out.moveTo(more);
    out.returnValue(out.binary(ADD, n, call(out, self, out.binary(SUBTRACT, n, out.constant(1L)))));
    out.moveTo(done);
    out.returnValue(n);
    return self;
  }

  private static Node call(Emitter out, Subroutine callee, Node argument) {
    Callee shape = Callee.of(LongUnaryOperator.class, "applyAsLong", Callee.Access.READS);
    return out.call(shape, out.constant(callee), argument);
  }

  private void arrays(Node a, Node b) {
    for (Node array : graph.parameters.subList(4, 6)) {
      Node length = out.convert(out.emit(ARRAY_LENGTH, int.class, null, array), long.class);
      Node index =
          out.convert(out.check(CHECK_INDEX, long.class, this::exit, a, length), int.class);
      results.add(out.loadElement(array, index));
      out.storeElement(array, index, out.convert(b, array.type.getComponentType()));
    }
    out.check(GUARD, void.class, this::exit, out.compare(Condition.LESS, a, b));
  }

  private Exit exit() {
    return new Exit(new FrameState(graph.name, results.toArray(Node[]::new)), graph.name);
  }
}
