package balas.bench.timing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;

/** One figure for each workload and contender, with its speed relative to a baseline's. */
final class Table {
  private final List<Contender> contenders;
  private final Contender baseline;
  private final DoubleBinaryOperator speedup;
  private final double[] logSums;
  private final double[] lowest;
  private final List<String> lines = new ArrayList<>();
  private int rows;

  /** {@code speedup} takes a contender's figure and the baseline's. */
  Table(String title, List<Contender> contenders, DoubleBinaryOperator speedup) {
    this.contenders = contenders;
    this.baseline = contenders.contains(Contender.YJIT) ? Contender.YJIT : contenders.getFirst();
    this.speedup = speedup;
    this.logSums = new double[contenders.size()];
    this.lowest = new double[contenders.size()];
    Arrays.fill(lowest, Double.POSITIVE_INFINITY);
    lines.add(title + " (and how many times better than " + label(baseline) + ")\n");
    lines.add(line("workload", contenders.stream().map(Table::label).toList()));
    lines.add(line("---", contenders.stream().map(_ -> "---:").toList()));
  }

  /** Adds a row, in which a contender that failed has no figure. */
  void add(String workload, Map<Contender, Double> figures) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < contenders.size(); i++) {
      double figure = figures.getOrDefault(contenders.get(i), Double.NaN);
      double ratio = speedup.applyAsDouble(figure, figures.getOrDefault(baseline, Double.NaN));
      logSums[i] += Math.log(ratio);
      lowest[i] = Math.min(lowest[i], ratio);
      cells.add(
          Double.isNaN(figure)
              ? "failed"
              : String.format(Locale.ROOT, "%.1f (%s)", figure, times(ratio)));
    }
    lines.add(line(workload, cells));
    rows++;
  }

  @Override
  public String toString() {
    List<String> means = new ArrayList<>();
    for (double logSum : logSums) {
      means.add(times(Math.exp(logSum / rows)));
    }
    List<String> lows = Arrays.stream(lowest).mapToObj(Table::times).toList();
    return String.join(
        "\n", String.join("\n", lines), line("lowest", lows), line("geometric mean", means), "");
  }

  static String label(Contender contender) {
    return contender.name().toLowerCase(Locale.ROOT);
  }

  private static String times(double ratio) {
    return Double.isNaN(ratio) ? "none" : String.format(Locale.ROOT, "%.2fx", ratio);
  }

  private static String line(String first, List<String> cells) {
    StringBuilder line = new StringBuilder(String.format("| %-27s |", first));
    cells.forEach(cell -> line.append(String.format(" %17s |", cell)));
    return line.toString();
  }
}
