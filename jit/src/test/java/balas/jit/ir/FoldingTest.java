package balas.jit.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import balas.jit.Subject;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** An operation must mean the same whether it is folded or run. */
class FoldingTest {
  @Provide
  Arbitrary<Operation> onLongs() {
    return Arbitraries.of(
        Operation.ADD,
        Operation.SUBTRACT,
        Operation.MULTIPLY,
        Operation.AND,
        Operation.OR,
        Operation.XOR,
        Operation.ADD_EXACT,
        Operation.SUBTRACT_EXACT,
        Operation.MULTIPLY_EXACT,
        Operation.FLOOR_DIVIDE,
        Operation.FLOOR_MODULO,
        Operation.CHECK_INDEX);
  }

  @Provide
  Arbitrary<Long> edges() {
    return Arbitraries.of(
        0L, 1L, -1L, 7L, -7L, 1L << 31, 1L << 32, 1L << 62, Long.MAX_VALUE, Long.MIN_VALUE);
  }

  @Provide
  Arbitrary<Double> reals() {
    return Arbitraries.of(0.0, -0.0, 1.5, -1.5, Double.NaN, Double.POSITIVE_INFINITY);
  }

  @Property(tries = 300, seed = "1")
  void integerOperationsAgree(
      @ForAll("onLongs") Operation operation, @ForAll("edges") long x, @ForAll("edges") long y) {
    Object run = evaluate(operation, x, y, false, false);
    assertEquals(run, evaluate(operation, x, y, false, true));
    assertEquals(run, evaluate(operation, x, y, true, true));
  }

  @Property(tries = 216, seed = "1")
  void comparisonsOfRealsAgreeWithJava(
      @ForAll Condition condition, @ForAll("reals") double x, @ForAll("reals") double y) {
    boolean expected = condition.holds(x < y, x == y, x > y);
    Subject s = new Subject();
    assertEquals(expected, s.ir.compare(condition, s.ir.constant(x), s.ir.constant(y)).detail());
    Node negated = s.ir.not(s.ir.compare(condition, s.ir.reinterpret(s.x), s.ir.reinterpret(s.y)));
    s.ir.check(Operation.GUARD, void.class, s.exit("holds"), negated);
    Object result =
        s.returning(s.x).apply("", Double.doubleToRawLongBits(x), Double.doubleToRawLongBits(y));
    assertEquals(expected, result instanceof Subject.Exited);
  }

  @Test
  void addingZeroFoldsForIntegersOnly() {
    Subject s = new Subject();
    assertEquals(s.x, s.ir.binary(Operation.ADD, s.x, s.ir.constant(0L)));
    Node sum = s.ir.binary(Operation.ADD, s.ir.reinterpret(s.x), s.ir.constant(0.0));
    assertEquals(0.0, s.returning(sum).apply("", Double.doubleToRawLongBits(-0.0), 0));
  }

  @Test
  void aValueEqualsItselfUnlessItIsReal() {
    Subject s = new Subject();
    assertEquals(true, s.ir.compare(Condition.EQUAL, s.x, s.x).detail());
    Node real = s.ir.reinterpret(s.x);
    assertFalse(
        (Boolean)
            s.returning(s.ir.compare(Condition.EQUAL, real, real))
                .apply("", Double.doubleToRawLongBits(Double.NaN), 0));
  }

  private static Object evaluate(
      Operation operation, long x, long y, boolean knownX, boolean knownY) {
    Subject s = new Subject();
    Node left = knownX ? s.ir.constant(x) : s.x;
    Node right = knownY ? s.ir.constant(y) : s.y;
    boolean exits = operation.nature == Operation.Nature.CHECK;
    return s.returning(
            exits
                ? s.ir.check(operation, long.class, s.exit("failed"), left, right)
                : s.ir.binary(operation, left, right))
        .apply("", x, y);
  }
}
