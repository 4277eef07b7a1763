package balas.bench.fuzz;

import balas.jit.tiering.JitOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench bisect}. */
@Command(
    name = "bisect",
    description = "Finds the compiled method and the pass that change a program's output.")
public final class BisectCommand implements Callable<Integer> {
  @Parameters(description = "a Ruby program that prints the same each time")
  private Path file = Path.of("");

  @Option(names = "--jit-threshold", description = "as for balas")
  private int threshold = JitOptions.DEFAULT_THRESHOLD;

  @Option(names = "--jit-stress", description = "as for balas, in place of a threshold")
  private @Nullable Long stressSeed;

  @Option(names = "--patience", description = "the seconds after which a run counts as hung")
  private long patience = 60;

  @Override
  public Integer call() throws IOException {
    Subject subject =
        new Subject(file.toString(), Files.readString(file), Duration.ofSeconds(patience));
    JitOptions jit =
        stressSeed != null
            ? JitOptions.stressed(stressSeed)
            : new JitOptions(true, threshold, true, false, false);
    System.out.println(
        Bisection.blame(
            subject.run(JitOptions.OFF), rationing -> subject.run(jit.rationed(rationing))));
    return 0;
  }
}
