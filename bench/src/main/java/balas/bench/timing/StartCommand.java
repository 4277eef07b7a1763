package balas.bench.timing;

import balas.bench.Child;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bench start}. */
@Command(
    name = "start",
    description = "Measures the wall time and peak memory of a one-line program.")
public final class StartCommand implements Callable<Integer> {
  private static final String PRINT_PEAK_KILOBYTES =
      "puts File.read('/proc/self/status').split('VmHWM:')[1].to_i";

  @Mixin private Lineup lineup = new Lineup();

  @Option(names = "--rounds", description = "how often each engine runs; its best counts")
  private int rounds = 20;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<Contender, Double> millis = new EnumMap<>(Contender.class);
    Map<Contender, Double> megabytes = new EnumMap<>(Contender.class);
    for (int round = 0; round < rounds; round++) {
      for (Contender engine : lineup.engines) {
        List<String> command = new ArrayList<>(lineup.command(engine));
        command.addAll(engine.runs.getFirst());
        command.addAll(List.of("-e", PRINT_PEAK_KILOBYTES));
        long start = System.nanoTime();
        Child child = Child.run(new ProcessBuilder(command), Duration.ofMinutes(1));
        millis.merge(engine, (System.nanoTime() - start) / 1e6, Math::min);
        if (child.status() != 0) {
          throw new IOException(Table.label(engine) + " " + child.ending() + ": " + child.output());
        }
        megabytes.merge(engine, Long.parseLong(child.output().getLast()) / 1024.0, Math::min);
      }
    }
    print("Start-up, in ms", millis);
    print("Peak RSS, in MB", megabytes);
    return 0;
  }

  private void print(String title, Map<Contender, Double> figures) {
    Table table = new Table(title, lineup.engines, (mine, base) -> base / mine);
    table.add("one line", figures);
    System.out.println(table);
  }
}
