package balas.jit.opt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import balas.jit.Subject;
import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Each pass does its job, next to a case where it must not, and the code still gives the answer.
 */
class PassesTest {
  private final Subject s = new Subject();
  private final Emitter ir = s.ir;

  @Test
  void aRepeatedCheckIsMadeOnce() {
    Node first = ir.check(Operation.ADD_EXACT, long.class, s.exit("first"), s.x, s.y);
    Node second = ir.check(Operation.ADD_EXACT, long.class, s.exit("second"), s.x, s.y);
    Subject.Function function = s.returning(ir.binary(Operation.MULTIPLY, first, second));
    assertEquals(1, s.count(Operation.ADD_EXACT));
    assertEquals(25L, function.apply("", 2, 3));
    assertEquals(new Subject.Exited("first", List.of()), function.apply("", Long.MAX_VALUE, 1));
  }

  @Test
  void aCheckInOneBranchDoesNotServeTheOther() {
    Block left = s.graph.newBlock();
    Block right = s.graph.newBlock();
    ir.branch(ir.compare(Condition.LESS, s.x, s.y), left, right);
    ir.moveTo(left);
    ir.returnValue(ir.box(ir.check(Operation.ADD_EXACT, long.class, s.exit("left"), s.x, s.y)));
    ir.moveTo(right);
    Subject.Function function =
        s.returning(ir.check(Operation.ADD_EXACT, long.class, s.exit("right"), s.x, s.y));
    assertEquals(2, s.count(Operation.ADD_EXACT));
    assertEquals(new Subject.Exited("right", List.of()), function.apply("", Long.MAX_VALUE, 1));
  }

  @Test
  void unusedArithmeticGoesButAnUnusedCheckStays() {
    ir.binary(Operation.MULTIPLY, s.x, s.y);
    ir.check(Operation.FLOOR_DIVIDE, long.class, s.exit("zero"), s.x, s.y);
    Subject.Function function = s.returning(s.x);
    assertEquals(0, s.count(Operation.MULTIPLY));
    assertEquals(new Subject.Exited("zero", List.of()), function.apply("", 1, 0));
  }

  @Test
  void aLoadTakesWhatWasStored() {
    Node cell = ir.narrow(s.context, Subject.Cell.class);
    ir.store(cell, Subject.VALUE, s.x);
    Subject.Function function = s.returning(ir.load(cell, Subject.VALUE));
    assertEquals(0, s.count(Operation.LOAD_FIELD));
    assertEquals(4L, function.apply(new Subject.Cell(0), 4, 0));
  }

  @Test
  void aLoadIsNotForwardedAcrossACall() {
    Node cell = ir.narrow(s.context, Subject.Cell.class);
    ir.store(cell, Subject.VALUE, s.x);
    ir.call(Callee.of(Subject.Cell.class, "increment", Callee.Access.WRITES), cell);
    assertEquals(5L, s.returning(ir.load(cell, Subject.VALUE)).apply(new Subject.Cell(0), 4, 0));
  }

  @Test
  void aLoadIsNotForwardedPastAStoreThroughAnotherName() {
    Subject.Cell shared = new Subject.Cell(0);
    Node cell = ir.narrow(s.context, Subject.Cell.class);
    ir.store(cell, Subject.VALUE, s.x);
    ir.store(ir.constant(shared), Subject.VALUE, s.y);
    assertEquals(9L, s.returning(ir.load(cell, Subject.VALUE)).apply(shared, 4, 9));
  }

  @Test
  void anObjectThatOnlyExitsNeedIsMadeThereOnce() {
    Node cell = ir.construct(Subject.CELL, s.x);
    ir.check(
        Operation.GUARD,
        void.class,
        s.exit("negative", cell, cell),
        ir.compare(Condition.GREATER_EQUAL, s.x, ir.constant(0L)));
    Subject.Function function = s.returning(s.y);
    assertEquals(0, s.count(Operation.NEW));
    List<Object> values = ((Subject.Exited) function.apply("", -3, 0)).values();
    assertEquals(-3, ((Subject.Cell) values.getFirst()).value);
    assertSame(values.getFirst(), values.getLast());
  }

  @Test
  void checksThatTheRangesRuleOutGo() {
    Node low = ir.binary(Operation.AND, s.x, ir.constant(255L));
    Node index =
        ir.check(Operation.CHECK_INDEX, long.class, s.exit("wide"), low, ir.constant(256L));
    Node square = ir.check(Operation.MULTIPLY_EXACT, long.class, s.exit("square"), index, index);
    ir.check(Operation.CHECK_INDEX, long.class, s.exit("narrow"), low, ir.constant(255L));
    Subject.Function function =
        s.returning(ir.check(Operation.ADD_EXACT, long.class, s.exit("sum"), square, s.y));

    assertEquals(
        List.of(1L, 0L),
        List.of(s.count(Operation.CHECK_INDEX), s.count(Operation.MULTIPLY_EXACT)));
    assertEquals(10L, function.apply("", 256 + 3, 1));
    assertEquals(new Subject.Exited("narrow", List.of()), function.apply("", -1, 1));
    assertEquals(new Subject.Exited("sum", List.of()), function.apply("", 1, Long.MAX_VALUE));
  }

  @Test
  void aLoadIsRepeatedOnlyInALoopThatWrites() {
    Node cell = ir.narrow(s.context, Subject.Cell.class);
    Member next = Member.of(Subject.Cell.class, "next");
    Node other = ir.load(cell, next);
    ir.store(other, Subject.VALUE, s.y);
    Block head = s.graph.newBlock();
    Block body = s.graph.newBlock();
    Block done = s.graph.newBlock();
    ir.jump(head);
    ir.moveTo(head);
    Node value = ir.load(ir.load(cell, next), Subject.VALUE);
    ir.branch(ir.compare(Condition.LESS, value, s.x), body, done);
    ir.moveTo(body);
    ir.store(other, Subject.VALUE, ir.binary(Operation.ADD, value, value));
    ir.jump(head);
    ir.moveTo(done);
    Subject.Function function = s.returning(value);

    assertEquals(2, s.count(Operation.LOAD_FIELD));
    Subject.Cell given = new Subject.Cell(0);
    given.next = new Subject.Cell(0);
    assertEquals(24L, function.apply(given, 20, 3));
  }

  @Test
  void aLoopVariableThatOnlyExitsReadIsNeverBoxed() {
    Block head = s.graph.newBlock();
    Block body = s.graph.newBlock();
    Block done = s.graph.newBlock();
    Node counter = s.graph.newPhi(head, long.class, ir.constant(0L));
    Node last = s.graph.newPhi(head, Object.class, ir.constant("unset"));
    ir.jump(head);
    ir.moveTo(head);
    ir.check(
        Operation.GUARD,
        void.class,
        s.exit("stop", last),
        ir.compare(Condition.NOT_EQUAL, counter, s.y));
    ir.branch(ir.compare(Condition.LESS, counter, s.x), body, done);
    ir.moveTo(body);
    counter.addInput(ir.binary(Operation.ADD, counter, ir.constant(1L)));
    last.addInput(ir.box(ir.convert(counter, double.class)));
    ir.jump(head);
    ir.moveTo(done);
    Subject.Function function = s.returning(ir.constant("done"));
    assertEquals(0, s.count(Operation.BOX));
    assertEquals("done", function.apply("", 5, -1));
    assertEquals(new Subject.Exited("stop", List.of("unset")), function.apply("", 5, 0));
    assertEquals(new Subject.Exited("stop", List.of(2.0)), function.apply("", 5, 3));
  }
}
