package balas.ruby.embed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.boot.Program;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What docs/limits.md promises. CRuby's limits are others, so it cannot give the answers. */
class LimitsTest {
  static List<JitOptions> tiers() {
    return List.of(JitOptions.OFF, JitOptions.DEFAULT, JitOptions.FORCED);
  }

  @ParameterizedTest
  @MethodSource("tiers")
  void recursionThroughBlocksGoesDeepAndThenRaises(JitOptions jit) throws InterruptedException {
    assertEquals(
        "[10000, SystemStackError]\n".repeat(3),
        run(
            jit,
            """
            def down(n) = n == 0 ? 0 : [n].map { 1 + down(it - 1) }[0]
            def check = p([down(10_000), begin down(-1); rescue SystemStackError; $!.class end])
            Fiber.new { check }.resume
            Thread.new { check }.join
            check
            """));
  }

  @Test
  void hugeCodeRuns() throws InterruptedException {
    assertEquals(
        "[20000, 100000, 1999]\n",
        run(
            JitOptions.FORCED,
            """
            eval "def long(a)\\n#{"a += 1\\n" * 20_000}end"
            eval "def wide = [#{"1," * 100_000}]"
            eval "def arms(a) = case a #{(1..2000).map { "when #{it} then #{it}\\n" }.join} end"
            p [long(0), wide.sum, arms(1999)]
            """));
  }

  @Test
  void aHundredThousandFibersLiveAtOnce() throws InterruptedException {
    assertEquals(
        "100000\n",
        run(
            JitOptions.DEFAULT,
            "p Array.new(100_000) { Fiber.new { Fiber.yield; 1 }.tap(&:resume) }.sum(&:resume)"));
  }

  @Test
  void whatCannotFitRaises() throws InterruptedException {
    assertEquals(
        "NoMemoryError\n".repeat(3),
        run(
            JitOptions.OFF,
            """
            [-> { "a" * 2**40 }, -> { Array.new(2**40) },
             -> { "%.2000000000f" % (1r / 3) }].each do
              it.call
            rescue NoMemoryError
              p $!.class
            end
            """));
  }

  private static String run(JitOptions jit, String script) throws InterruptedException {
    Program program = new Program();
    program.script = new Source("limits.rb", script.getBytes(UTF_8), 1);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Engine.execute(
        new SystemHost(InputStream.nullInputStream(), out, out),
        new RuntimeOptions(jit, false),
        program);
    return out.toString(UTF_8);
  }
}
