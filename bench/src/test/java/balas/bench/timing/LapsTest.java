package balas.bench.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LapsTest {
  private static Laps millis(int... laps) {
    return Laps.parse(Arrays.stream(laps).mapToObj(ms -> "lap " + ms + "000000 ok").toList());
  }

  private static Laps answering(String... answers) {
    return Laps.parse(Arrays.stream(answers).map(answer -> "lap 1 " + answer).toList());
  }

  @Test
  void peakIsTheLowerQuartileOfTheLaterHalf() {
    assertEquals(20, millis(1, 1, 1, 1, 1, 50, 10, 40, 20, 30).peakMillis());
  }

  @Test
  void warmUpCountsPartOfTheLapUnderWay() {
    assertEquals(2.25, millis(2000, 500, 2000, 1).warmUpLaps());
  }

  @Test
  void aRunIsLevelFromTheFirstSecondThatIsQuickEnough() {
    Laps laps = millis(2000, 100, 1900, 400, 400, 400, 400);
    assertEquals("4", laps.secondsUntil(400));
    assertEquals("never", laps.secondsUntil(399));
  }

  @Test
  void aSteadyAnswerMustHoldBeyondTheOraclesLaps() {
    assertTrue(answering("a", "a", "a").agreesWith(answering("a", "a")));
    assertFalse(answering("a", "a", "b").agreesWith(answering("a", "a")));
  }

  @Test
  void changingAnswersAreComparedLapByLap() {
    assertTrue(answering("a", "b", "c").agreesWith(answering("a", "b")));
    assertFalse(answering("a", "c").agreesWith(answering("a", "b", "c")));
  }

  @Test
  void aFailedWorkloadLeavesItsSetWithoutAMean() {
    Table table =
        new Table("", List.of(Contender.YJIT, Contender.BALAS), (mine, base) -> base / mine);
    table.add("a", Map.of(Contender.YJIT, 8.0, Contender.BALAS, 1.0));
    table.add("b", Map.of(Contender.YJIT, 2.0, Contender.BALAS, 1.0));
    assertTrue(table.toString().endsWith(" 4.00x |\n"));
    table.add("c", Map.of(Contender.YJIT, 2.0));
    assertTrue(table.toString().endsWith(" none |\n"));
  }
}
