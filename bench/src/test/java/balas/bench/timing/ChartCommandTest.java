package balas.bench.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ChartCommandTest {
  @TempDir Path folder;

  @Test
  void drawsEachEnginesBestRunAgainstYjit() throws IOException {
    Path runs = folder.resolve("runs.tsv");
    save(runs, Contender.YJIT, 400);
    save(runs, Contender.BALAS, 100);
    save(runs, Contender.JRUBY, 1600);
    save(runs, Contender.JRUBY, 800);
    assertEquals(
        0, new CommandLine(new ChartCommand()).execute(runs.toString(), folder.toString()));

    // YJIT's speed is at x = 300, and a doubling is 64 wide.
    String peak = Files.readString(folder.resolve("peak.svg"));
    assertTrue(peak.contains("x='236.0' y='40.0' width='64.0'"), peak);
    assertTrue(peak.contains("x='300.0' y='48.0' width='128.0'"), peak);

    // Here it is at y = 170, and a doubling is 26 high. A curve ends where its run did.
    String warmUp = Files.readString(folder.resolve("warm-up.svg"));
    assertTrue(warmUp.contains("points='58.0 118.0 64.0 118.0'"), warmUp);
  }

  private static void save(Path file, Contender engine, long lapMillis) throws IOException {
    Laps laps =
        new Laps(
            Collections.nCopies(10, lapMillis * 1_000_000), List.of(), 1, OptionalDouble.empty());
    new SavedRun(Workload.Group.AWFY, "List", engine, laps).appendTo(file);
  }
}
