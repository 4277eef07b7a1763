package balas.bench.fuzz;

import java.time.Duration;
import picocli.CommandLine.Option;

/** The options that say which programs a fuzzer runs. */
final class Campaign {
  @Option(names = "--seed", description = "the seed of the first program; the rest count up")
  long seed = 1;

  @Option(names = "--programs", description = "stop after so many programs")
  long programs = Long.MAX_VALUE;

  @Option(names = "--seconds", description = "stop after so long")
  private long seconds = 60;

  /** When a run that starts now must stop, on the clock of {@link System#nanoTime}. */
  long deadline() {
    return System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
  }
}
