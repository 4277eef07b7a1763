package balas.bench.timing;

import balas.bench.Project;
import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bench waits}. */
@Command(name = "waits", description = "Times pipes, and sockets among many that are quiet.")
public final class WaitsCommand implements Callable<Integer> {
  @Mixin private Lineup lineup = new Lineup();

  @Option(names = "--rounds", description = "how often each engine runs; its best counts")
  private int rounds = 3;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, Map<Contender, Double>> rows = new LinkedHashMap<>();
    for (int round = 0; round < rounds; round++) {
      for (Contender engine : lineup.engines) {
        for (String line : lineup.output(engine, List.of(Project.script("waits.rb").toString()))) {
          String[] fields = line.split("\t", -1);
          rows.computeIfAbsent(fields[0], _ -> new EnumMap<>(Contender.class))
              .merge(engine, Double.valueOf(fields[1]), Math::min);
        }
      }
    }
    Table table = new Table("Waits", lineup.engines, (mine, base) -> base / mine);
    rows.forEach(table::add);
    System.out.println(table);
    return 0;
  }
}
