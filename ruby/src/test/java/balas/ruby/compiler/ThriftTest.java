package balas.ruby.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ThriftTest {
  private static final int ALARM = 1000;

  private final Thrift thrift = new Thrift();
  private long nanos;

  private void run(int bodies) {
    for (int i = 0; i < bodies; i++) {
      thrift.countBody();
    }
  }

  private int alarmsUntilAllowed() {
    int alarms = 1;
    while (!thrift.allows(ALARM, ALARM, nanos)) {
      alarms++;
    }
    return alarms;
  }

  @Test
  void smallProgramIsCompiledSoon() {
    run(100);
    assertEquals(30, alarmsUntilAllowed());
    assertTrue(thrift.allows(ALARM, ALARM, nanos));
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
    assertFalse(thrift.allows(ALARM, ALARM, nanos));
  }

  @Test
  void hugeProgramIsCompiledOnceItHasBeenBusyForLong() {
    run(1_000_000);
    nanos = 9_000_000_000L;
    assertEquals(20_000, alarmsUntilAllowed());
    nanos = 7_000_000_000L;
    assertFalse(thrift.allows(ALARM, ALARM, nanos));
  }

  @Test
  void serverIsCompiledOnceItHasHadSomeRequests() {
    run(1_000_000);
    thrift.countServing(100 * ALARM);
    assertFalse(thrift.allows(ALARM, ALARM, nanos));
    thrift.countServing(400 * ALARM);
    assertTrue(thrift.allows(ALARM, ALARM, nanos));
  }

  @Test
  void hotSpotOfLargeProgramDoesNotWait() {
    run(5000);
    assertFalse(thrift.allows(ALARM, 100 * ALARM, nanos));
    assertTrue(thrift.allows(ALARM, 3000 * ALARM, nanos));
  }
}
