package balas.bench.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code bench chart}. Speeds are relative to YJIT's peak, on a logarithmic scale. */
@Command(name = "chart", description = "Draws peak.svg and warm-up.svg from saved runs.")
public final class ChartCommand implements Callable<Integer> {
  private static final Map<Contender, String> COLOURS =
      new EnumMap<>(Map.of(Contender.JRUBY, "#c77c02", Contender.BALAS, "#1f6fb2"));
  private static final String INK = "#333";
  private static final String GRID = "#ddd";
  private static final double[] SECONDS = {0, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 13, 16, 19};

  @Parameters(index = "0", paramLabel = "FILE", description = "from `bench time --save`, with yjit")
  private Path saved = Path.of("");

  @Parameters(index = "1", paramLabel = "FOLDER", description = "where the pictures go")
  private Path folder = Path.of("");

  private List<SavedRun> runs = List.of();

  @Override
  public Integer call() throws IOException {
    runs = Files.readAllLines(saved).stream().map(SavedRun::parse).toList();
    Files.writeString(folder.resolve("peak.svg"), peaks().toString());
    Files.writeString(folder.resolve("warm-up.svg"), curves().toString());
    return 0;
  }

  private Drawing peaks() {
    List<String> names = runs.stream().map(SavedRun::workload).distinct().toList();
    int bottom = 40 + 22 * names.size();
    Drawing drawing = new Drawing(760, bottom + 30);
    DoubleUnaryOperator x = speed -> 300 + 64 * Math.max(-3, Math.log(speed) / Math.log(2));
    heading(drawing, "Peak speed, in times YJIT's");
    for (double speed = 0.25; speed <= 64; speed *= 2) {
      double at = x.applyAsDouble(speed);
      drawing.line(speed == 1 ? INK : GRID, 1, at, 34, at, bottom);
      drawing.text(at, bottom + 16, "middle", INK, label(speed));
    }
    for (String name : names) {
      double y = 40 + 22 * names.indexOf(name);
      drawing.text(100, y + 12, "end", INK, name);
      for (Contender engine : COLOURS.keySet()) {
        Laps laps = best(name, engine);
        if (laps != null) {
          double end = x.applyAsDouble(baseline(name) / laps.peakMillis());
          drawing.box(Math.min(300, end), y, Math.abs(end - 300), 8, colour(engine));
        }
        y += 8;
      }
    }
    return drawing;
  }

  private Drawing curves() {
    Drawing drawing = new Drawing(760, 330);
    DoubleUnaryOperator y = speed -> 170 - 26 * Math.max(-4, Math.log(speed) / Math.log(2));
    heading(drawing, "Speed as a run goes on, in times YJIT's peak");
    for (double speed = 1 / 16.0; speed <= 16; speed *= 2) {
      double at = y.applyAsDouble(speed);
      drawing.line(speed == 1 ? INK : GRID, 1, 50, at, 745, at);
      drawing.text(44, at + 4, "end", INK, label(speed));
    }
    for (Workload.Group set : EnumSet.range(Workload.Group.AWFY, Workload.Group.LIBRARY)) {
      double left = 55 + 235 * set.ordinal();
      drawing.text(left + 100, 52, "middle", INK, set.name().toLowerCase(Locale.ROOT));
      for (int second = 0; second <= 15; second += 5) {
        drawing.text(left + 12 * second, 296, "middle", INK, second + " s");
      }
      for (Contender engine : COLOURS.keySet()) {
        DoubleStream.Builder points = DoubleStream.builder();
        for (int i = 1; i < SECONDS.length; i++) {
          double speed = meanSpeed(set, engine, SECONDS[i - 1], SECONDS[i]);
          if (!Double.isNaN(speed)) {
            points.add(left + 6 * (SECONDS[i - 1] + SECONDS[i])).add(y.applyAsDouble(speed));
          }
        }
        drawing.line(colour(engine), 2, points.build().toArray());
      }
    }
    return drawing;
  }

  /** The geometric mean over the set's workloads that the engine ran. */
  private double meanSpeed(Workload.Group set, Contender engine, double from, double to) {
    DoubleStream.Builder logarithms = DoubleStream.builder();
    for (Workload workload : set.workloads) {
      Laps laps = best(workload.name(), engine);
      if (laps != null) {
        double done = laps.lapsWithin((long) (to * 1e9)) - laps.lapsWithin((long) (from * 1e9));
        logarithms.add(Math.log(done * baseline(workload.name()) / 1000 / (to - from)));
      }
    }
    return Math.exp(logarithms.build().average().orElse(Double.NaN));
  }

  private @Nullable Laps best(String workload, Contender engine) {
    return runs.stream()
        .filter(run -> run.workload().equals(workload) && run.engine() == engine)
        .map(SavedRun::laps)
        .min(Comparator.comparingDouble(Laps::peakMillis))
        .orElse(null);
  }

  private double baseline(String workload) {
    Laps laps = best(workload, Contender.YJIT);
    if (laps == null) {
      throw new IllegalArgumentException("there is no run of " + workload + " on yjit");
    }
    return laps.peakMillis();
  }

  private void heading(Drawing drawing, String title) {
    drawing.text(10, 20, "start", INK, title);
    drawing.text(680, 20, "end", colour(Contender.BALAS), "■ Balas");
    if (runs.stream().anyMatch(run -> run.engine() == Contender.JRUBY)) {
      drawing.text(745, 20, "end", colour(Contender.JRUBY), "■ JRuby");
    }
  }

  private static String colour(Contender engine) {
    return COLOURS.getOrDefault(engine, INK);
  }

  private static String label(double speed) {
    return speed >= 1 ? Long.toString(Math.round(speed)) : "1/" + Math.round(1 / speed);
  }
}
