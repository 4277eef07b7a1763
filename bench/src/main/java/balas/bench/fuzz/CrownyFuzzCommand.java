package balas.bench.fuzz;

import balas.bench.Project;
import balas.crowny.Crowny;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bench fuzz crowny}. */
@Command(
    name = "crowny",
    description = "Runs random Crowny programs on every tier, up to the first that differs.")
final class CrownyFuzzCommand implements Callable<Integer> {
  private static final int PATIENCE_SECONDS = 120;
  private static final int PROGRAMS_PER_NOTE = 5000;

  @Mixin private Campaign campaign = new Campaign();

  @Option(names = "--cc", description = "the C compiler")
  private String compiler = "cc";

  @Option(names = "--c-every", description = "give the C back end one program in so many")
  private int seedsPerC = 101;

  @Option(names = "--into", description = "the folder for the program that fails")
  private Path folder = Path.of("target/fuzz");

  private volatile long current;

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    CrownyFuzzer fuzzer =
        new CrownyFuzzer(Project.kernels().resolve("grammar.txt"), compiler, seedsPerC);
    FutureTask<Integer> task = new FutureTask<>(() -> run(fuzzer));
    Thread thread = Crowny.threads().daemon().start(task);
    // Counted in steps, so that being suspended for a while does not pass for a hang.
    for (int stalled = 0; stalled < PATIENCE_SECONDS; ) {
      long before = current;
      if (thread.join(Duration.ofSeconds(1))) {
        return task.get();
      }
      stalled = current == before ? stalled + 1 : 0;
    }
    System.out.println(save(fuzzer.program(current)) + ": it, or its shrinking, did not end");
    return 1;
  }

  private int run(CrownyFuzzer fuzzer) throws IOException {
    long deadline = campaign.deadline();
    for (long done = 1; done <= campaign.programs && System.nanoTime() < deadline; done++) {
      current = campaign.seed + done - 1;
      CrownyFuzzer.Finding finding = fuzzer.test(current).orElse(null);
      if (finding != null) {
        System.out.println(finding);
        System.out.println("shrunk to " + save(fuzzer.reduce(finding)));
        return 1;
      } else if (done % PROGRAMS_PER_NOTE == 0) {
        System.out.println(done + " programs");
      }
    }
    System.out.println(fuzzer.coverage + "findings: 0");
    return 0;
  }

  private Path save(String program) throws IOException {
    return Files.writeString(Files.createDirectories(folder).resolve(current + ".han"), program);
  }
}
