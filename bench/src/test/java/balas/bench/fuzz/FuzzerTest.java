package balas.bench.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.jit.opt.Pipeline;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import balas.jit.tiering.Rationing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FuzzerTest {
  private static final int PROGRAMS = 100;

  private static Fuzzer fuzzer() throws IOException {
    return new Fuzzer(Path.of("src/main/ruby/fuzz"), List.of(Mode.values()), null);
  }

  @Test
  void theJitAgreesWithTheInterpreter() throws IOException {
    Fuzzer fuzzer = fuzzer();
    for (long seed = 1; seed <= PROGRAMS; seed++) {
      assertEquals(Optional.empty(), fuzzer.test(seed));
    }
    assertTrue(fuzzer.coverage.exiting() > PROGRAMS / 2, fuzzer.coverage::toString);
  }

  @Test
  void damagedInputShowsNoJavaException() throws IOException {
    Readers readers =
        new Readers(
            Path.of("src/main/ruby/fuzz/readers.rb"), Path.of("../ruby/src/test/ruby/language"));
    assertEquals(Map.of(), readers.feed(1, 500));
  }

  @Test
  void aSeedNamesOneProgram() throws IOException {
    assertEquals(fuzzer().program(7), fuzzer().program(7));
    assertNotEquals(fuzzer().program(7), fuzzer().program(8));
  }

  @Test
  void theReducerKeepsOnlyWhatFails() {
    String program =
        """
        setup
        if ready
          before
          culprit(long + argument)
        else
          other
        end
        """;
    assertEquals("culprit(1)\n", Reducer.reduce(program, text -> text.contains("culprit")));
  }

  @Test
  void anEndlessProgramIsStopped() {
    Subject subject =
        new Subject("spin.rb", "begin; loop {}; ensure; loop {}; end", Duration.ofSeconds(1));
    assertTrue(subject.run(JitOptions.FORCED).hung());
  }

  @Test
  void rationingLimitsWhatIsCompiled() {
    Subject subject =
        new Subject(
            "three.rb",
            "def a = 1; def b = 2; def c = 3; a; b; c; p a + b + c",
            Duration.ofMinutes(1));
    Outcome outcome = subject.run(JitOptions.FORCED.rationed(new Rationing(2, 0)));
    assertEquals(List.of("6"), outcome.output());
    assertEquals(2, outcome.statistics().compiledCount());
  }

  @Test
  void bisectionNamesTheMethodAndThePass() {
    JitStatistics statistics = new JitStatistics();
    List.of("first", "second", "third").forEach(statistics::attempted);
    Outcome right = new Outcome(List.of("right"), false, statistics);
    Outcome wrong = new Outcome(List.of("wrong"), false, statistics);
    int guilty = Pipeline.VALUE_NUMBERING.ordinal();
    String blame =
        Bisection.blame(
            right,
            limits -> limits.compilations() >= 2 && limits.passesFor(2) > guilty ? wrong : right);
    assertTrue(blame.endsWith("compilation 2 of 3: second\npass: VALUE_NUMBERING"), blame);
  }
}
