package balas.bench;

import balas.bench.fuzz.BisectCommand;
import balas.bench.fuzz.FuzzCommand;
import balas.bench.fuzz.MutateCommand;
import balas.bench.kernels.KernelsCommand;
import balas.bench.kernels.LatencyCommand;
import balas.bench.kernels.LoopsCommand;
import balas.bench.spec.SpecCommand;
import balas.bench.timing.ChartCommand;
import balas.bench.timing.CommandsCommand;
import balas.bench.timing.EverydayCommand;
import balas.bench.timing.ExtensionsCommand;
import balas.bench.timing.StartCommand;
import balas.bench.timing.TimeCommand;
import balas.bench.timing.WaitsCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code bin/bench}. */
@Command(
    name = "bench",
    description = "Measures Balas. `bench jmh` runs the microbenchmarks, with JMH's options.",
    subcommands = {
      TimeCommand.class,
      CommandsCommand.class,
      EverydayCommand.class,
      StartCommand.class,
      WaitsCommand.class,
      ExtensionsCommand.class,
      ChartCommand.class,
      KernelsCommand.class,
      LatencyCommand.class,
      LoopsCommand.class,
      SpecCommand.class,
      FuzzCommand.class,
      MutateCommand.class,
      BisectCommand.class
    },
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    scope = ScopeType.INHERIT)
public final class Bench {
  private Bench() {}

  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true);
    command.setExecutionExceptionHandler(
        (failure, subcommand, parsed) -> {
          System.err.println("bench: " + failure.getMessage());
          return 2;
        });
    System.exit(command.execute(arguments));
  }
}
