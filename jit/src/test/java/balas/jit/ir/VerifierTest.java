package balas.jit.ir;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.jit.Subject;
import org.junit.jupiter.api.Test;

class VerifierTest {
  private final Subject s = new Subject();

  @Test
  void refusesAValueFromTheOtherBranch() {
    Block left = s.graph.newBlock();
    Block right = s.graph.newBlock();
    s.ir.branch(s.ir.compare(Condition.LESS, s.x, s.y), left, right);
    s.ir.moveTo(left);
    Node boxed = s.ir.box(s.x);
    s.ir.returnValue(boxed);
    s.ir.moveTo(right);
    s.ir.returnValue(boxed);
    assertRefused("does not dominate");
  }

  @Test
  void refusesAnOperandOfTheWrongType() {
    s.ir.returnValue(s.x);
    assertRefused("needs Object");
  }

  @Test
  void refusesAPhiThatLacksAnInput() {
    Block join = s.graph.newBlock();
    s.ir.jump(join);
    s.ir.moveTo(join);
    s.ir.returnValue(s.graph.newPhi(join, Object.class));
    assertRefused("an input for each predecessor");
  }

  @Test
  void refusesAPlaceholder() {
    s.ir.returnValue(s.graph.newNode(Operation.PLACEHOLDER, Object.class, null));
    assertRefused("placeholder");
  }

  private void assertRefused(String complaint) {
    String message =
        assertThrows(IllegalStateException.class, () -> Verifier.verify(s.graph)).getMessage();
    assertTrue(message.contains(complaint), message);
  }
}
