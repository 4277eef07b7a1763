package balas.bench.kernels;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench kernels}. */
@Command(name = "kernels", description = "Times the Crowny kernels: the best lap, in milliseconds.")
public final class KernelsCommand implements Callable<Integer> {
  private static final String LAP = "lap ";

  @Option(names = "--only", split = ",", description = "Kernels to run.")
  List<String> only = List.of();

  @Option(
      names = "--engines",
      split = ",",
      defaultValue = "auto,jvm,machine,c,luajit",
      description = "Back ends, luajit, or the interpreters stack and register.")
  List<String> engines = List.of();

  @Option(names = "--laps", description = "Laps in each process.")
  int laps = 7;

  @Option(names = "--shrink", description = "Divide the size of each kernel by this.")
  int shrink = 1;

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.println(Engines.row("kernel", engines.stream()));
    double[] logarithms = new double[engines.size()];
    int counted = 0;
    for (Kernel kernel : Kernel.all()) {
      if (only.isEmpty() || only.contains(kernel.name())) {
        double[] times = time(kernel);
        System.out.println(
            Engines.row(kernel.name(), Arrays.stream(times).mapToObj("%.1f"::formatted)));
        if (Files.exists(kernel.lua())) {
          counted++;
          Arrays.setAll(logarithms, i -> logarithms[i] + Math.log(times[i]));
        }
      }
    }
    int count = counted;
    System.out.println(
        Engines.row(
            "geometric mean of the integer kernels",
            Arrays.stream(logarithms).mapToObj(sum -> "%.1f".formatted(Math.exp(sum / count)))));
    return 0;
  }

  private double[] time(Kernel kernel) throws IOException, InterruptedException {
    double[] times = new double[engines.size()];
    Set<String> results = new HashSet<>();
    for (int i = 0; i < times.length; i++) {
      boolean lua = engines.get(i).equals(Engines.LUAJIT);
      List<String> output =
          lua && !Files.exists(kernel.lua())
              ? List.of()
              : Engines.run(
                  engines.get(i),
                  lua ? kernel.timedLua(laps, shrink) : kernel.timed(laps, shrink),
                  lua ? ".lua" : ".han");
      times[i] =
          output.stream()
              .filter(line -> line.startsWith(LAP))
              .mapToDouble(line -> Double.parseDouble(line.substring(LAP.length())))
              .min()
              .orElse(Double.NaN);
      // Lua's numbers do not wrap, so its results differ.
      output.stream().filter(line -> !lua && !line.startsWith(LAP)).forEach(results::add);
    }
    if (results.size() > 1) {
      throw new IOException(kernel.name() + " printed different results: " + results);
    }
    return times;
  }
}
