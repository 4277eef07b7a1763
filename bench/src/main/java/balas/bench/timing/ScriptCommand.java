package balas.bench.timing;

import balas.bench.Project;
import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a script that prints a name and a figure, of which less is better, on each line. */
abstract class ScriptCommand implements Callable<Integer> {
  private final String title;
  private final String script;

  @Mixin private Lineup lineup = new Lineup();

  @Option(names = "--rounds", description = "how often each engine runs; its best counts")
  private int rounds = 3;

  ScriptCommand(String title, String script) {
    this.title = title;
    this.script = script;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, Map<Contender, Double>> rows = new LinkedHashMap<>();
    for (int round = 0; round < rounds; round++) {
      for (Contender engine : lineup.engines) {
        for (String line : lineup.output(engine, List.of(Project.script(script).toString()))) {
          String[] fields = line.split("\t", -1);
          rows.computeIfAbsent(fields[0], _ -> new EnumMap<>(Contender.class))
              .merge(engine, Double.valueOf(fields[1]), Math::min);
        }
      }
    }
    Table table = new Table(title, lineup.engines, (mine, base) -> base / mine);
    rows.forEach(table::add);
    System.out.println(table);
    return 0;
  }
}
