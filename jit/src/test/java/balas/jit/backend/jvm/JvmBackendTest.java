package balas.jit.backend.jvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import balas.jit.Subject;
import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.Assumption;
import java.util.List;
import org.junit.jupiter.api.Test;

class JvmBackendTest {
  private final Subject s = new Subject();
  private final Emitter ir = s.ir;

  @Test
  void exitsThatShareValuesEachGetTheirOwn() {
    Node sum = ir.binary(Operation.ADD, s.x, s.y);
    Node real = ir.convert(s.y, double.class);
    leaveAt(1, s.context, s.x);
    leaveAt(2, s.context, sum, s.x, ir.constant("constant"));
    leaveAt(3, real, s.context);
    leaveAt(4);
    Subject.Function function = s.returning(sum);
    assertEquals(new Subject.Exited("at 1", List.of("c", 1L)), function.apply("c", 1, 10));
    assertEquals(
        new Subject.Exited("at 2", List.of("c", 12L, 2L, "constant")), function.apply("c", 2, 10));
    assertEquals(new Subject.Exited("at 3", List.of(10.0, "c")), function.apply("c", 3, 10));
    assertEquals(new Subject.Exited("at 4", List.of()), function.apply("c", 4, 10));
    assertEquals(15L, function.apply("c", 5, 10));
  }

  @Test
  void phisAreAssignedAllAtOnce() {
    Block head = s.graph.newBlock();
    Block body = s.graph.newBlock();
    Block done = s.graph.newBlock();
    Node a = s.graph.newPhi(head, long.class, s.x);
    Node b = s.graph.newPhi(head, long.class, s.y);
    ir.jump(head);
    ir.moveTo(head);
    ir.branch(ir.compare(Condition.LESS, a, b), body, done);
    ir.moveTo(body);
    a.addInput(b);
    b.addInput(a);
    ir.jump(head);
    ir.moveTo(done);
    assertEquals(5L, s.returning(ir.binary(Operation.SUBTRACT, a, b)).apply("", 2, 7));
  }

  @Test
  void aHandlerGetsWhatItsCallThrows() {
    Block normal = s.graph.newBlock();
    Block handler = s.graph.newBlock();
    Node result = ir.call(Callee.of(Math.class, "toIntExact", Callee.Access.READS), s.x);
    Node caught = ir.catchInto(normal, handler);
    ir.moveTo(handler);
    ir.returnValue(caught);
    ir.moveTo(normal);
    Subject.Function function = s.returning(result);
    assertEquals(3, function.apply("", 3, 0));
    assertInstanceOf(ArithmeticException.class, function.apply("", Long.MAX_VALUE, 0));
  }

  @Test
  void codeLeavesOnceItsAssumptionBreaks() {
    Assumption assumption = new Assumption("a", "test");
    s.validity.dependOn(assumption);
    ir.check(Operation.CHECK_VALID, void.class, s.exit("broken"));
    Subject.Function function = s.returning(s.x);
    assertEquals(1L, function.apply("", 1, 0));
    assumption.invalidate();
    assertEquals(new Subject.Exited("broken", List.of()), function.apply("", 1, 0));
  }

  @Test
  void aMethodThatHotSpotWouldNotCompileIsRefused() {
    for (int i = 0; i < 1000; i++) {
      leaveAt(i, s.x);
    }
    assertThrows(JvmBackend.TooLarge.class, () -> s.returning(s.x));
  }

  private void leaveAt(long x, Node... values) {
    ir.check(
        Operation.GUARD,
        void.class,
        s.exit("at " + x, values),
        ir.compare(Condition.NOT_EQUAL, s.x, ir.constant(x)));
  }
}
