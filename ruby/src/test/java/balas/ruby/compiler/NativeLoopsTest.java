package balas.ruby.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NativeLoopsTest {
  private static final String SCRIPT = "src/test/ruby/jit/numeric_loops";

  @Test
  void autoTurnsToMachineCodeAfterManyLoops() {
    String program =
        """
        print((1..20).map do |n|
          eval "def f#{n} = (sum = i = 0; (sum += i % #{n}; i += 1) while i < 5_000_000; sum)"
          send("f#{n}")
        end.last)
        $stdout.flush
        """;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Engine engine =
        new Engine(
            new SystemHost(InputStream.nullInputStream(), out, out),
            new RuntimeOptions(new JitOptions(true, 20, true, false, false), false));
    engine.run(new Source("loops.rb", program.getBytes(UTF_8), 1));

    // The last loop outlasts its native runs, and ends in JVM code.
    assertEquals(String.valueOf(5_000_000 / 20 * (19 * 20 / 2)), out.toString(UTF_8));
    String report = engine.statistics.report();
    assertTrue(report.lines().anyMatch(line -> line.matches(".*#f20 .*: machine")), report);
    assertTrue(report.lines().noneMatch(line -> line.matches(".*#f1 .*: machine")), report);
  }

  @ParameterizedTest
  @EnumSource(names = {"MACHINE", "C"})
  void numericLoopsRunNativelyWithTheSameResults(Choice choice) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    JitOptions jit = new JitOptions(true, 20, true, false, false).on(BackendOptions.of(choice));
    Engine engine =
        new Engine(
            new SystemHost(InputStream.nullInputStream(), out, out),
            new RuntimeOptions(jit, false));
    engine.run(new Source("loops.rb", Files.readAllBytes(Path.of(SCRIPT + ".rb")), 1));
    engine.run(new Source("flush.rb", "$stdout.flush".getBytes(UTF_8), 1));

    assertEquals(Files.readString(Path.of(SCRIPT + ".out")), out.toString(UTF_8));
    assertEquals(List.of(), engine.statistics.faults());
    String report = engine.statistics.report();
    for (String method : List.of("escape", "strike", "scale", "grow", "divide")) {
      String line = ".*#" + method + " .*: " + choice;
      assertTrue(report.lines().anyMatch(each -> each.matches(line)), method + " in " + report);
    }
  }
}
