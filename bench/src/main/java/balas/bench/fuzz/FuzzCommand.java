package balas.bench.fuzz;

import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bench fuzz}. */
@Command(
    name = "fuzz",
    subcommands = {CrownyFuzzCommand.class, RegexpFuzzCommand.class},
    description = "Runs random programs with and without the JIT, and reports where they differ.")
public final class FuzzCommand implements Callable<Integer> {
  @Mixin private Campaign campaign = new Campaign();

  @Option(names = "--findings", description = "stop after so many findings")
  private int maxFindings = 5;

  @Option(names = "--modes", split = ",", description = "those that a seed picks one from")
  private List<Mode> modes = List.of(Mode.values());

  @Option(names = "--cruby", description = "a Ruby to compare the interpreter with")
  private @Nullable String cruby;

  @Option(names = "--reduce", description = "the seconds to spend on shrinking each finding")
  private long reduceSeconds = 60;

  @Option(names = "--into", description = "the folder for the programs that fail")
  private Path folder = Path.of("target/fuzz");

  @Option(names = "--threads", description = "how many programs to run at once")
  private int threads = 1;

  private final AtomicLong started = new AtomicLong();
  private final AtomicInteger findings = new AtomicInteger();

  @Override
  public Integer call() throws IOException, InterruptedException, ExecutionException {
    Fuzzer fuzzer = new Fuzzer(Project.script("fuzz"), modes, cruby);
    long deadline = campaign.deadline();
    Callable<Long> worker = () -> work(fuzzer, deadline);
    long tested = 0;
    try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
      for (Future<Long> share : pool.invokeAll(Collections.nCopies(threads, worker))) {
        tested += share.get();
      }
    }
    System.out.printf("%s%d programs, %d findings%n", fuzzer.coverage, tested, findings.get());
    return findings.get() == 0 ? 0 : 1;
  }

  /** Returns how many programs it tested. */
  private long work(Fuzzer fuzzer, long deadline) throws IOException {
    long tested = 0;
    for (long next;
        findings.get() < maxFindings
            && System.nanoTime() < deadline
            && (next = started.getAndIncrement()) < campaign.programs;
        tested++) {
      Fuzzer.Finding finding = fuzzer.test(campaign.seed + next).orElse(null);
      if (finding != null) {
        findings.incrementAndGet();
        Path file = Files.createDirectories(folder).resolve(finding.seed() + ".rb");
        System.out.println(file + ": " + finding);
        Files.writeString(file, fuzzer.reduce(finding, Duration.ofSeconds(reduceSeconds)));
      }
    }
    return tested;
  }
}
