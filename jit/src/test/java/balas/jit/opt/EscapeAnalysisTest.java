package balas.jit.opt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import balas.jit.Subject;
import balas.jit.Subject.Cell;
import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.List;
import org.junit.jupiter.api.Test;

class EscapeAnalysisTest {
  private static final Callee INCREMENT = Callee.of(Cell.class, "increment", Callee.Access.WRITES);
  private static final Member NEXT = Member.of(Cell.class, "next");

  private final Subject s = new Subject();
  private final Emitter ir = s.ir;
  private final Block head = s.graph.newBlock();
  private final Block done = s.graph.newBlock();

  @Test
  void anExitRebuildsWhatWasStored() {
    Node cell = ir.construct(Subject.CELL, s.x);
    ir.store(cell, Subject.VALUE, s.y);
    ir.store(cell, NEXT, ir.construct(Subject.CELL, s.x));
    exitIfNegative(s.x, cell, ir.load(cell, NEXT), ir.newArray(long[].class, List.of(s.y)));
    Subject.Function function = s.returning(ir.load(cell, Subject.VALUE));

    assertEquals(0, s.count(Operation.NEW) + s.count(Operation.FILLED_ARRAY));
    assertEquals(8L, function.apply("", 3, 8));
    List<Object> values = exited(function, -3, 8);
    assertEquals(8, ((Cell) values.get(0)).value);
    assertSame(((Cell) values.get(0)).next, values.get(1));
    assertEquals(8, ((long[]) values.get(2))[0]);
  }

  @Test
  void anObjectIsAllocatedOnlyOnThePathWhereItEscapes() {
    Node cell = ir.construct(Subject.CELL, s.x);
    Block rare = s.graph.newBlock();
    ir.branch(ir.compare(Condition.LESS, s.x, s.y), rare, done);
    ir.moveTo(rare);
    ir.call(INCREMENT, cell);
    ir.returnValue(ir.box(ir.load(cell, Subject.VALUE)));
    ir.moveTo(done);
    Subject.Function function = s.returning(ir.load(cell, Subject.VALUE));

    assertEquals(Operation.NEW, rare.nodes.getFirst().operation);
    assertEquals(1, s.count(Operation.NEW));
    assertEquals(List.of(2L, 5L), List.of(function.apply("", 1, 2), function.apply("", 5, 2)));
  }

  @Test
  void aFieldThatALoopChangesBecomesAPhi() {
    Node cell = ir.construct(Subject.CELL, s.y);
    Node counter = openLoop();
    ir.store(cell, Subject.VALUE, ir.binary(Operation.ADD, ir.load(cell, Subject.VALUE), counter));
    closeLoop(counter);
    Subject.Function function = s.returning(ir.load(cell, Subject.VALUE));

    assertEquals(0, s.count(Operation.NEW));
    assertEquals(110L, function.apply("", 5, 100));
  }

  @Test
  void anObjectThatEscapesInALoopIsAllocatedOnceBeforeIt() {
    Node cell = ir.construct(Subject.CELL, s.y);
    Node counter = openLoop();
    ir.call(INCREMENT, cell);
    closeLoop(counter);
    assertEquals(105L, s.returning(ir.load(cell, Subject.VALUE)).apply("", 5, 100));
  }

  @Test
  void theObjectsThatMeetAtAPhiBecomeOne() {
    Node sum = s.graph.newPhi(head, Cell.class, ir.construct(Subject.CELL, s.y));
    Node counter = openLoop();
    sum.addInput(
        ir.construct(Subject.CELL, ir.binary(Operation.ADD, ir.load(sum, Subject.VALUE), counter)));
    closeLoop(counter);
    Subject.Function function = s.returning(ir.load(sum, Subject.VALUE));

    assertEquals(0, s.count(Operation.NEW));
    assertEquals(110L, function.apply("", 5, 100));
  }

  @Test
  void anObjectWithAnotherNameKeepsItsIdentityThroughAPhi() {
    Node first = ir.construct(Subject.CELL, s.y);
    Node latest = s.graph.newPhi(head, Cell.class, first);
    Node counter = openLoop();
    latest.addInput(ir.construct(Subject.CELL, counter));
    closeLoop(counter);
    ir.store(latest, Subject.VALUE, ir.constant(7L));
    Subject.Function function = s.returning(ir.load(first, Subject.VALUE));

    assertEquals(
        List.of(7L, 100L), List.of(function.apply("", 0, 100), function.apply("", 1, 100)));
  }

  @Test
  void aCycleIsAllocated() {
    Node cell = ir.construct(Subject.CELL, s.x);
    ir.store(cell, NEXT, cell);
    exitIfNegative(s.x, cell);
    Cell rebuilt = (Cell) exited(s.returning(s.y), -1, 0).getFirst();
    assertSame(rebuilt, rebuilt.next);
  }

  @Test
  void anObjectLeftInADeadVariableIsMadeOnlyByAnExit() {
    Node last = s.graph.newPhi(head, Object.class, ir.constant("unset"));
    Node counter = openLoop();
    exitIfNegative(ir.binary(Operation.SUBTRACT, s.y, counter), last);
    last.addInput(ir.construct(Subject.CELL, counter));
    closeLoop(counter);
    Subject.Function function = s.returning(s.x);

    assertEquals(0, s.count(Operation.NEW));
    assertEquals(List.of("unset"), exited(function, 5, -1));
    assertEquals(2, ((Cell) exited(function, 5, 2).getFirst()).value);
  }

  /** Counts from zero up to x. */
  private Node openLoop() {
    Node counter = s.graph.newPhi(head, long.class, ir.constant(0L));
    Block body = s.graph.newBlock();
    ir.jump(head);
    ir.moveTo(head);
    ir.branch(ir.compare(Condition.LESS, counter, s.x), body, done);
    ir.moveTo(body);
    return counter;
  }

  private void closeLoop(Node counter) {
    counter.addInput(ir.binary(Operation.ADD, counter, ir.constant(1L)));
    ir.jump(head);
    ir.moveTo(done);
  }

  private void exitIfNegative(Node value, Node... state) {
    ir.check(
        Operation.GUARD,
        void.class,
        s.exit("negative", state),
        ir.compare(Condition.GREATER_EQUAL, value, ir.constant(0L)));
  }

  private static List<Object> exited(Subject.Function function, long x, long y) {
    return ((Subject.Exited) function.apply("", x, y)).values();
  }
}
