package balas.ruby.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ThriftTest {
  private final Thrift thrift = new Thrift();

  private void run(int bodies) {
    for (int i = 0; i < bodies; i++) {
      thrift.countBody();
    }
  }

  private int alarmsUntilAllowed() {
    int alarms = 1;
    while (!thrift.allows(1)) {
      alarms++;
    }
    return alarms;
  }

  @Test
  void smallProgramIsCompiledSoon() {
    run(100);
    assertEquals(30, alarmsUntilAllowed());
    assertTrue(thrift.allows(1));
  }

  @Test
  void largeProgramMustRepeatItselfFirst() {
    run(5000);
    assertTrue(alarmsUntilAllowed() > 5000);
  }

  @Test
  void loadingMoreHoldsTheCompilerBackAgain() {
    run(100);
    alarmsUntilAllowed();
    run(5000);
    assertFalse(thrift.allows(1));
  }

  @Test
  void hotSpotOfLargeProgramDoesNotWait() {
    run(5000);
    assertFalse(thrift.allows(100));
    assertTrue(thrift.allows(3000));
  }
}
