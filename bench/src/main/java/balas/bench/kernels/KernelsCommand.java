package balas.bench.kernels;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench kernels}. */
@Command(name = "kernels", description = "Times the Crowny kernels: the best lap, in milliseconds.")
public final class KernelsCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final String LAP = "lap ";
  private static final String LUAJIT = "luajit";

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

  @Option(
      names = "--loops",
      description = "Instead, time the whole process of a program of this many short hot loops.")
  int loops;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (loops > 0) {
      timeLoops();
      return 0;
    }
    System.out.println(row("kernel", engines.stream()));
    double[] logarithms = new double[engines.size()];
    int counted = 0;
    for (Kernel kernel : Kernel.all()) {
      if (only.isEmpty() || only.contains(kernel.name())) {
        double[] times = time(kernel);
        System.out.println(row(kernel.name(), Arrays.stream(times).mapToObj("%.1f"::formatted)));
        if (Files.exists(kernel.lua())) {
          counted++;
          Arrays.setAll(logarithms, i -> logarithms[i] + Math.log(times[i]));
        }
      }
    }
    int count = counted;
    System.out.println(
        row(
            "geometric mean of the integer kernels",
            Arrays.stream(logarithms).mapToObj(sum -> "%.1f".formatted(Math.exp(sum / count)))));
    return 0;
  }

  private double[] time(Kernel kernel) throws IOException, InterruptedException {
    double[] times = new double[engines.size()];
    Set<String> results = new HashSet<>();
    for (int i = 0; i < times.length; i++) {
      boolean lua = engines.get(i).equals(LUAJIT);
      List<String> output =
          lua && !Files.exists(kernel.lua())
              ? List.of()
              : run(engines.get(i), lua ? kernel.timedLua(laps) : kernel.timed(laps));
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

  private void timeLoops() throws IOException, InterruptedException {
    StringBuilder program = new StringBuilder("let sum = 0 let i = 0\n");
    for (int n = 1; n <= loops; n++) {
      program.append(
          "i = 0 while (i < 100000) { sum = sum + i * %d / %d i = i + 1 }\n".formatted(n, n + 3));
    }
    for (String engine : engines.stream().filter(each -> !each.equals(LUAJIT)).toList()) {
      long best = Long.MAX_VALUE;
      for (int lap = 0; lap < laps; lap++) {
        long start = System.nanoTime();
        run(engine, program + "print(sum)\n");
        best = Math.min(best, System.nanoTime() - start);
      }
      System.out.printf("%-10s %6d ms%n", engine, best / 1_000_000);
    }
  }

  private static List<String> run(String engine, String program)
      throws IOException, InterruptedException {
    Path file = Files.writeString(Files.createTempFile("kernel", ".han"), program);
    String balas = Project.launcher().toString();
    ProcessBuilder command =
        switch (engine) {
          case LUAJIT -> new ProcessBuilder(LUAJIT);
          case "stack", "register" -> new ProcessBuilder(balas, "--jit=off", "--vm=" + engine);
          default -> new ProcessBuilder(balas, "--jit-backend=" + engine);
        };
    command.command().add(file.toString());
    try {
      Child child = Child.run(command, PATIENCE);
      if (child.status() != 0) {
        throw new IOException(engine + " " + child.ending() + ": " + child.output());
      }
      return child.output();
    } finally {
      Files.delete(file);
    }
  }

  private static String row(String title, Stream<String> cells) {
    return "%-40s".formatted(title) + cells.map("%10s"::formatted).collect(Collectors.joining());
  }
}
