package balas.bench.timing;

import balas.bench.Project;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bench start}. */
@Command(
    name = "start",
    description = "Measures the wall time and peak memory of three short programs.")
public final class StartCommand implements Callable<Integer> {
  private static final String PRINT_PEAK_KILOBYTES =
      "puts File.read('/proc/self/status').split('VmHWM:')[1].to_i";

  @Mixin private Lineup lineup = new Lineup();

  @Option(names = "--rounds", description = "how often each engine runs; its best counts")
  private int rounds = 20;

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Contender> engines = lineup.engines;
    Table time = new Table("Start-up, in ms", engines, (mine, base) -> base / mine);
    Table memory = new Table("Peak RSS, in MB", engines, (mine, base) -> base / mine);
    measure("one line", () -> List.of("-e", PRINT_PEAK_KILOBYTES), time, memory);
    measure(
        "never seen",
        () -> List.of("-e", PRINT_PEAK_KILOBYTES + " # " + UUID.randomUUID()),
        time,
        memory);
    measure("minitest", () -> List.of(Project.script("fifty_tests.rb").toString()), time, memory);
    System.out.println(time);
    System.out.println(memory);
    return 0;
  }

  private void measure(String name, Supplier<List<String>> program, Table time, Table memory)
      throws IOException, InterruptedException {
    Map<Contender, Double> millis = new EnumMap<>(Contender.class);
    Map<Contender, Double> megabytes = new EnumMap<>(Contender.class);
    for (int round = 0; round < rounds; round++) {
      for (Contender engine : lineup.engines) {
        long start = System.nanoTime();
        List<String> output = lineup.output(engine, program.get());
        millis.merge(engine, (System.nanoTime() - start) / 1e6, Math::min);
        megabytes.merge(engine, Long.parseLong(output.getLast()) / 1024.0, Math::min);
      }
    }
    time.add(name, millis);
    memory.add(name, megabytes);
  }
}
