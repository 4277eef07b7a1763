package balas.bench.fuzz;

import balas.bench.Project;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench mutate}. */
@Command(
    name = "mutate",
    description = "Feeds damaged source, data and formats to Balas, and reports Java exceptions.")
public final class MutateCommand implements Callable<Integer> {
  @Option(names = "--seed", description = "picks the damage")
  private long seed = 1;

  @Option(names = "--inputs", description = "how many to give each reader")
  private int inputs = 20_000;

  @Override
  public Integer call() throws IOException {
    Readers readers = new Readers(Project.script("fuzz/readers.rb"), Project.languageTests());
    Map<String, String> findings = readers.feed(seed, inputs);
    findings.forEach((fault, input) -> System.out.println(fault + "\n  " + input));
    System.out.printf(
        "%d inputs each for %s%nfindings: %d%n", inputs, readers.names(), findings.size());
    return findings.isEmpty() ? 0 : 1;
  }
}
