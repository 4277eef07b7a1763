package balas.ruby.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.bytecode.store.CacheOnlyHost;
import balas.ruby.runtime.Hints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs of one command, on a clock that the test turns. */
class ThriftTest implements Thrift.Meter {
  private final Map<String, byte[]> cache = new HashMap<>();
  private long millis;
  private long parsed;
  private double shareCompiling = 0.4;

  @Override
  public long running() {
    return millis * 1_000_000;
  }

  @Override
  public long parsing() {
    return parsed;
  }

  @Override
  public long compiling() {
    return (long) (shareCompiling * running());
  }

  private record Run(Thrift thrift, Hints hints) {
    boolean compilesWhatIsWarm() {
      return IntStream.range(0, 100).anyMatch(_ -> thrift.allows(hints, 1));
    }
  }

  private Run start(String... arguments) {
    millis = 0;
    Hints hints = new Hints(CacheOnlyHost.over(cache));
    hints.belongTo("app.rb", List.of(arguments));
    return new Run(new Thrift(this), hints);
  }

  /** Takes the time for the way that it picks, and says whether that was eager. */
  private boolean run(int eagerMillis, int thriftyMillis, String... arguments) {
    Run run = start(arguments);
    boolean eager = run.compilesWhatIsWarm();
    millis = eager ? eagerMillis : thriftyMillis;
    run.thrift().finish(run.hints());
    run.hints().save();
    return eager;
  }

  private List<Boolean> runs(int eagerMillis, int thriftyMillis) {
    return IntStream.range(0, 4).mapToObj(_ -> run(eagerMillis, thriftyMillis)).toList();
  }

  @Test
  void aCommandThatIsQuickerWithoutCompilingStaysThrifty() {
    assertEquals(List.of(true, false, false, false), runs(3000, 2000));
  }

  @Test
  void aCommandThatGainsNothingByThriftTriesItOnce() {
    assertEquals(List.of(true, false, true, true), runs(3000, 3000));
  }

  @Test
  void aCommandThatCompilesLittleNeverTriesIt() {
    shareCompiling = 0.05;
    assertEquals(List.of(true, true, true, true), runs(3000, 2000));
  }

  @Test
  void nothingWarmIsCompiledJustAfterAParse() {
    Run run = start();
    parsed += 100_000_000;
    assertFalse(run.compilesWhatIsWarm());
    millis = 200;
    assertTrue(run.compilesWhatIsWarm());
  }

  @Test
  void aLongCommandNeverTriesIt() {
    assertEquals(List.of(true, true, true, true), runs(20_000, 60_000));
  }

  @Test
  void otherArgumentsStartFromWhatIsKnownOfTheProgram() {
    runs(3000, 2000);
    assertFalse(run(3000, 2000, "other"));
  }

  @Test
  void aThriftyRunCompilesTheHottestAndThenAllOnceItIsOverdue() {
    runs(3000, 2000);
    Run run = start();
    assertFalse(run.compilesWhatIsWarm());
    assertTrue(run.thrift().allows(run.hints(), 5000));
    millis = 3001;
    assertTrue(run.compilesWhatIsWarm());
  }

  @Test
  void damagedHintsAreNone() {
    runs(3000, 2000);
    cache.values().forEach(entry -> entry[entry.length / 2] ^= 1);
    assertTrue(start().compilesWhatIsWarm());
  }
}
