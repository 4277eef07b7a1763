package balas.bench.spec;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecRunnerTest {
  /** Stands in for a Ruby that runs the driver: each file's name says how it behaves. */
  private static final String FAKE_RUBY =
      """
      #!/bin/sh
      shift 2
      for file; do
        printf '\\001load\\n\\001pass\\tworks\\t\\nnoise\\n\\001pass\\tworks\\t\\n'
        case $file in
          *crash*) exit 3 ;;
          *hang*) sleep 60 ;;
          *fail*) printf '\\001fail\\tbreaks\\twrong\\n' ;;
        esac
        printf '\\001done\\n'
      done
      """;

  @TempDir Path folder;

  @Test
  void aCrashOrHangFailsItsFileAlone() throws Exception {
    Path ruby = Files.writeString(folder.resolve("ruby"), FAKE_RUBY);
    ruby.toFile().setExecutable(true);
    List<String> files = List.of("core/a/good", "core/a/crash", "core/b/hang", "core/b/fail");
    List<Outcome> outcomes =
        new SpecRunner(new Suite(folder), folder, ruby, List.of(), Duration.ofSeconds(2))
            .run(files);

    assertEquals(
        List.of(
            "PASS core/a/good: works",
            "PASS core/a/good: works (2)",
            "FAIL core/a/crash: (whole file)",
            "FAIL core/b/hang: (whole file)",
            "PASS core/b/fail: works",
            "PASS core/b/fail: works (2)",
            "FAIL core/b/fail: breaks"),
        outcomes.stream().map(outcome -> outcome.status() + " " + outcome.key()).toList());
    assertEquals(
        "core/a 2 / 3 66.7% core/b 2 / 4 50.0% core (total) 4 / 7 57.1% ",
        new Rates(outcomes, outcomes).toString().replaceAll("\\s+", " "));
    Outcome.write(folder.resolve("saved"), outcomes);
    assertEquals(outcomes, Outcome.read(folder.resolve("saved")));
  }

  @Test
  void leavesOutSpecsThatReachBeyondTheProcess() throws IOException {
    write("core/file/a_spec.rb", "");
    write("core/file/chown_spec.rb", "as_superuser do\nend");
    write("core/file/fixture.rb", "");
    write("library/socket/a_spec.rb", "");
    assertEquals(List.of("core/file/a_spec.rb"), new Suite(folder).files(List.of(".")));
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
