package balas.bench.fuzz;

import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench fuzz crowny}. */
@Command(
    name = "crowny",
    description = "Runs random Crowny programs on every tier, up to the first that differs.")
final class CrownyFuzzCommand implements Callable<Integer> {
  @Option(names = "--seed", description = "the seed of the first program; the rest count up")
  private long seed = 1;

  @Option(names = "--programs", description = "stop after so many programs")
  private long programs = Long.MAX_VALUE;

  @Option(names = "--seconds", description = "stop after so long")
  private long seconds = 60;

  @Option(names = "--cc", description = "the C compiler")
  private String compiler = "cc";

  @Option(names = "--c-every", description = "give the C back end one program in so many")
  private int seedsPerC = 101;

  @Option(names = "--into", description = "the folder for the program that fails")
  private Path folder = Path.of("target/fuzz");

  @Override
  public Integer call() throws IOException, InterruptedException {
    CrownyFuzzer fuzzer =
        new CrownyFuzzer(Project.kernels().resolve("grammar.txt"), compiler, seedsPerC);
    long deadline = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
    for (long done = 0; done < programs && System.nanoTime() < deadline; done++) {
      CrownyFuzzer.Finding finding = fuzzer.test(seed + done).orElse(null);
      if (finding != null) {
        Path file = Files.createDirectories(folder).resolve(finding.seed() + ".han");
        System.out.println(file + ": " + finding);
        Files.writeString(file, fuzzer.reduce(finding));
        return 1;
      }
    }
    System.out.println(fuzzer.coverage + "findings: 0");
    return 0;
  }
}
