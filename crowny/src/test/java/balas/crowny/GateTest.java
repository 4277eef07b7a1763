package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.crowny.value.Integers;
import balas.jit.backend.c.CBackend;
import balas.jit.backend.machine.MachineBackend;
import balas.jit.region.NativeBackend;
import balas.jit.region.RegionCode;
import balas.jit.tiering.BackendOptions.Choice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever goes wrong in a native back end, the program's output stays right. */
class GateTest {
  private static final String PROGRAM =
      """
      let i = 1 let 비밀 = 0
      while (i < 100) { 비밀 = 비밀 + 1000 / i i = i + 1 }
      while (i < 200) { 비밀 = 비밀 + 4242 i = i + 1 }
      print(비밀)
      """;
  private static final String EXPECTED = new Run().output(Run.STACK, PROGRAM);

  @TempDir Path folder;

  /** Runs the program with a script, whose C source is $8, in place of the C compiler. */
  private Run compiledBy(String script, Duration limit) throws IOException {
    Tools.need("cc");
    Path compiler = Files.writeString(folder.resolve("cc"), "#!/bin/sh\n" + script + "\n");
    assertTrue(compiler.toFile().setExecutable(true));
    Run run = Run.with(new CBackend(compiler.toString(), limit));
    assertEquals(EXPECTED, run.output(Run.compiled(Choice.C, 2), PROGRAM));
    return run;
  }

  private Run withEditedSource(String edit) throws IOException {
    return compiledBy("sed -i '" + edit + "' \"$8\" && exec cc \"$@\"", CBackend.TIME_LIMIT);
  }

  private static void assertHas(Object text, String part) {
    assertTrue(text.toString().contains(part), text.toString());
  }

  @Test
  void theSelfTestCatchesAFaultInBalancedDivision() throws IOException {
    Run run = withEditedSource("s/a < 0 ? a - bias : a + bias/a + bias/");
    assertHas(run.errors, "the c back end failed its self-test");
    assertHas(run.statistics.report(), "a.han:3:1: not c, since it failed its self-test");
  }

  @Test
  void theGateCatchesAFaultInOneRegion() throws IOException {
    Run run = withEditedSource("s/4242LL/4243LL/");
    assertHas(run.errors, "the gate rejected c code for main loop at app/a.han:3:1");
    assertHas(run.statistics.report(), "a.han:2:1: c\n");
    assertHas(run.statistics.report(), "a.han:3:1: jvm\n");
  }

  @Test
  void aFailingCompilerLeavesNoFolder() throws IOException {
    Path note = folder.resolve("note");
    Run run = compiledBy("dirname \"$8\" > '" + note + "'; exit 3", CBackend.TIME_LIMIT);
    assertHas(run.statistics.report(), "failed with status 3");
    assertFalse(Files.exists(Path.of(Files.readString(note).strip())));
  }

  @Test
  void aSlowCompilerIsStopped() throws IOException {
    assertHas(compiledBy("sleep 60", Duration.ofMillis(200)).statistics.report(), "took too long");
  }

  @Test
  void aMissingCompilerIsReported() {
    Run run = Run.with(new CBackend(folder + "/none", CBackend.TIME_LIMIT));
    assertEquals(EXPECTED, run.transcript(Run.compiled(Choice.C, 2), PROGRAM));
    assertHas(run.statistics.report(), "the C compiler could not run");
  }

  @Test
  void theSourceHasNoGuestText() throws IOException {
    String filter = "grep -q -e 비밀 -e a.han \"$8\" || exec cc \"$@\"";
    assertHas(compiledBy(filter, CBackend.TIME_LIMIT).statistics.report(), "a.han:3:1: c\n");
  }

  @Test
  void aLongLoopReturnsToJavaAndWrapsExactly() {
    String source = "let i = 0 let s = 0 while (i < 1000000) { s = s + i * i i = i + 1 } print(s)";
    AtomicInteger runs = new AtomicInteger();
    NativeBackend machine = MachineBackend.forThisMachine();
    Run run =
        Run.with(
            (region, dump) -> {
              RegionCode code = machine.compile(region, dump);
              runs.set(0);
              return (state, arrays) -> {
                runs.incrementAndGet();
                return code.run(state, arrays);
              };
            });
    long exact = 999_999L * 1_000_000 * 1_999_999 / 6;
    assertEquals(
        "" + Integers.wrap(exact), run.transcript(Run.compiled(Choice.MACHINE, 2), source));
    assertTrue(runs.get() > 3, runs + " runs");
  }
}
