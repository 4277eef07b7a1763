package balas.bench.timing;

import balas.bench.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * One process, from its start to its end, as GNU time saw it.
 *
 * @param answer a digest of its standard output
 */
record WholeRun(double seconds, double processorSeconds, double megabytes, String answer) {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** The program's standard error and exit status are not part of its answer. */
  static WholeRun of(List<String> command, Path folder, Map<String, String> environment)
      throws IOException, InterruptedException {
    Path output = Files.createTempFile("balas-bench", ".out");
    List<String> timed =
        new ArrayList<>(
            List.of("time", "--format=%U %S %M", "sh", "-c", "exec \"$@\" >\"$0\" 2>/dev/null"));
    timed.add(output.toString());
    timed.addAll(command);
    ProcessBuilder builder = new ProcessBuilder(timed).directory(folder.toFile());
    builder.environment().putAll(environment);
    try {
      long start = System.nanoTime();
      Child child = Child.run(builder, PATIENCE);
      double seconds = (System.nanoTime() - start) / 1e9;
      if (child.hung() || Files.size(output) == 0) {
        throw new IOException(String.join(" ", command) + " " + child.ending() + " with no answer");
      }
      String[] used = child.output().getLast().split(" ", -1);
      return new WholeRun(
          seconds,
          Double.parseDouble(used[0]) + Double.parseDouble(used[1]),
          Long.parseLong(used[2]) / 1024.0,
          UUID.nameUUIDFromBytes(Files.readAllBytes(output)).toString());
    } finally {
      Files.delete(output);
    }
  }
}
