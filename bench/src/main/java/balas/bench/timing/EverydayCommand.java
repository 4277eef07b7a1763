package balas.bench.timing;

import balas.bench.Project;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bench everyday}. */
@Command(
    name = "everyday",
    description = "Times many small operations in one process, and checks their answers.")
public final class EverydayCommand implements Callable<Integer> {
  /** What an engine that is not on the JVM needs to reach its peak. */
  private static final double NATIVE_SECONDS = 0.2;

  @Mixin private Lineup lineup = new Lineup(List.of(Contender.YJIT, Contender.BALAS));

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description = "the operations or topics to time")
  private List<String> only = List.of();

  @Option(names = "--seconds", description = "how long an engine on the JVM repeats an operation")
  private double seconds = 2;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, Laps> oracle = run(Contender.CRUBY, List.of(), 0);
    Map<String, Map<Contender, Double>> rows = new LinkedHashMap<>();
    oracle.keySet().forEach(name -> rows.put(name, new EnumMap<>(Contender.class)));
    boolean failed = false;
    for (Contender engine : lineup.engines) {
      double time = engine.onJvm ? seconds : Math.min(seconds, NATIVE_SECONDS);
      for (List<String> flags : engine.runs) {
        for (Map.Entry<String, Laps> timed : run(engine, flags, time).entrySet()) {
          String name = timed.getKey();
          Laps right = oracle.get(name);
          Map<Contender, Double> row = rows.get(name);
          if (right != null && row != null && timed.getValue().agreesWith(right)) {
            row.merge(engine, timed.getValue().peakMillis() * 1e6, Math::min);
          } else {
            failed = true;
            System.err.println(name + " on " + Table.label(engine) + " is not CRuby's answer");
          }
        }
      }
    }
    Table table = new Table("Peak, in ns a call", lineup.engines, (mine, base) -> base / mine);
    rows.forEach(table::add);
    System.out.println(table);
    return failed ? 1 : 0;
  }

  private Map<String, Laps> run(Contender engine, List<String> flags, double time)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>();
    arguments.add(Project.script("everyday.rb").toString());
    arguments.add(Double.toString(time));
    arguments.addAll(only);
    return Laps.parseOperations(lineup.output(engine, flags, arguments));
  }
}
