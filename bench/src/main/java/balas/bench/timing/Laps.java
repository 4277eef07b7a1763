package balas.bench.timing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** The laps of one run, as laps.rb prints them. */
record Laps(List<Long> nanos, List<String> answers, double megabytes, OptionalDouble bootMillis) {
  private static final long WARM_UP_NANOS = 3_000_000_000L;

  static Laps parse(List<String> output) {
    List<String[]> laps =
        output.stream()
            .filter(line -> line.matches("lap \\d+ .*"))
            .map(line -> line.split(" ", 3))
            .toList();
    return new Laps(
        laps.stream().map(lap -> Long.valueOf(lap[1])).toList(),
        laps.stream().map(lap -> lap[2]).toList(),
        figures(output, "memory").map(kilobytes -> kilobytes / 1024).max().orElse(Double.NaN),
        figures(output, "booted").map(seconds -> seconds * 1000).findFirst());
  }

  private static DoubleStream figures(List<String> output, String label) {
    return output.stream()
        .filter(line -> line.matches(label + " [\\d.]+"))
        .mapToDouble(line -> Double.parseDouble(line.split(" ", 2)[1]));
  }

  /** The laps that follow each line "operation NAME", by that name. */
  static Map<String, Laps> parseOperations(List<String> output) {
    LinkedHashMap<String, Laps> operations = new LinkedHashMap<>();
    int end = output.size();
    for (int i = end - 1; i >= 0; i--) {
      if (output.get(i).startsWith("operation ")) {
        operations.put(output.get(i).split(" ", 2)[1], parse(output.subList(i, end)));
        end = i;
      }
    }
    return operations.reversed();
  }

  /** The lower quartile of the later half of the laps. */
  double peakMillis() {
    List<Long> later = nanos.stream().skip(nanos.size() / 2).sorted().toList();
    return later.get((later.size() - 1) / 4) / 1e6;
  }

  /** When a whole second of laps first took no longer than that each, or "never". */
  String secondsUntil(double millis) {
    long before = 0;
    for (int first = 0; first < nanos.size(); before += nanos.get(first++)) {
      long window = 0;
      int end = first;
      while (end < nanos.size() && window < 1e9) {
        window += nanos.get(end++);
      }
      if (window >= 1e9 && window <= millis * 1e6 * (end - first)) {
        return Long.toString(Math.round(before / 1e9));
      }
    }
    return "never";
  }

  /** The laps done in the first three seconds, the one under way counted in part. */
  double warmUpLaps() {
    return lapsWithin(WARM_UP_NANOS);
  }

  /** NaN if the run was shorter. */
  double lapsWithin(long time) {
    double laps = 0;
    long left = time;
    for (long lap : nanos) {
      if (lap >= left) {
        return laps + (double) left / lap;
      }
      left -= lap;
      laps++;
    }
    return Double.NaN;
  }

  /** Answers may change from lap to lap, so they are compared for as far as both runs went. */
  boolean agreesWith(Laps oracle) {
    if (oracle.answers.size() > 1 && oracle.answers.stream().distinct().count() == 1) {
      return answers.stream().allMatch(oracle.answers.getFirst()::equals);
    }
    int shared = Math.min(answers.size(), oracle.answers.size());
    return answers.subList(0, shared).equals(oracle.answers.subList(0, shared));
  }
}
