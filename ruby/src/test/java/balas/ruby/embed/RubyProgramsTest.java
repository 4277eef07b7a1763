package balas.ruby.embed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import balas.ruby.boot.Engine;
import balas.ruby.boot.Program;
import balas.ruby.host.Host;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs each NAME.rb under src/test/ruby in a fresh runtime, and expects it to print NAME.out, which
 * bin/record takes from CRuby. Files in a folder named "fixtures" are only loaded by others. The
 * property {@code programs} narrows the run to paths that contain it.
 */
class RubyProgramsTest {
  private static final Path ROOT = Path.of("src/test/ruby").toAbsolutePath();
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /**
   * Each hazard runs its hot code tens of thousands of times, so this few means it ran compiled.
   */
  private static final int MAX_EXITS = 200;

  private record Outcome(int status, JitStatistics statistics) {}

  @TestFactory
  Stream<DynamicTest> interpreted() throws IOException {
    return programs(ROOT, JitOptions.OFF);
  }

  @TestFactory
  Stream<DynamicTest> compiledAtOnce() throws IOException {
    return programs(ROOT, JitOptions.FORCED);
  }

  @TestFactory
  Stream<DynamicTest> compiledWhenHot() throws IOException {
    return programs(ROOT.resolve("hazards"), JitOptions.DEFAULT);
  }

  @TestFactory
  Stream<DynamicTest> underStress() throws IOException {
    return programs(ROOT, JitOptions.stressed(1));
  }

  private static Stream<DynamicTest> programs(Path folder, JitOptions jit) throws IOException {
    return Files.walk(folder)
        .map(file -> ROOT.relativize(file).toString())
        .filter(name -> name.endsWith(".rb") && !name.contains("fixtures/"))
        .filter(name -> name.contains(System.getProperty("programs", "")))
        .sorted()
        .map(
            name ->
                dynamicTest(
                    name, () -> assertTimeoutPreemptively(PATIENCE, () -> check(name, jit), name)));
  }

  private static void check(String name, JitOptions jit) throws Exception {
    Program program = new Program();
    program.script =
        new Source(ROOT.resolve(name).toString(), Files.readAllBytes(ROOT.resolve(name)), 1);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Host host = new SystemHost(InputStream.nullInputStream(), out, errors);
    host.environment().put("LC_ALL", "C.UTF-8");

    FutureTask<Outcome> run =
        new FutureTask<>(
            () -> {
              Engine engine = new Engine(host, new RuntimeOptions(jit, false));
              return new Outcome(engine.runToExit(program), engine.statistics);
            });
    new Thread(null, run, name, Engine.MAIN_STACK_BYTES).start();
    int status = run.get().status();
    JitStatistics statistics = run.get().statistics();

    String context = name + " " + errors.toString(UTF_8);
    assertEquals(0, status, context);
    String expected =
        Files.readString(ROOT.resolve(name.replaceFirst("\\.rb$", ".out")), ISO_8859_1);
    assertIterableEquals(lines(expected), lines(out.toString(ISO_8859_1)), context);
    assertEquals(List.of(), statistics.faults(), context);
    if (jit.forced() && name.startsWith("hazards")) {
      assertTrue(statistics.compiledCount() > 0, "nothing was compiled");
      assertTrue(statistics.exitCount() < MAX_EXITS, statistics.report());
    }
  }

  private static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }
}
