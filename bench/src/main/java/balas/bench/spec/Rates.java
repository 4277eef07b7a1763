package balas.bench.spec;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Of the examples that should pass, how many do, by folder. */
final class Rates {
  private static final class Tally {
    int passed;
    int expected;
  }

  private final Map<String, Tally> folders = new TreeMap<>();
  private final Map<String, Tally> totals = new TreeMap<>();

  Rates(List<Outcome> outcomes, List<Outcome> expected) {
    Set<String> passed = passedKeys(outcomes);
    for (Outcome example : expected) {
      String[] parts = example.file().split("/", 3);
      count(totals, parts[0], passed.contains(example.key()));
      if (parts.length == 3) {
        count(folders, parts[0] + "/" + parts[1], passed.contains(example.key()));
      }
    }
  }

  static Set<String> passedKeys(List<Outcome> outcomes) {
    return outcomes.stream().filter(Outcome::passed).map(Outcome::key).collect(Collectors.toSet());
  }

  private static void count(Map<String, Tally> tallies, String name, boolean passed) {
    Tally tally = tallies.computeIfAbsent(name, _ -> new Tally());
    tally.expected++;
    tally.passed += passed ? 1 : 0;
  }

  @Override
  public String toString() {
    return rows(folders, "") + rows(totals, " (total)");
  }

  private static String rows(Map<String, Tally> tallies, String suffix) {
    StringBuilder rows = new StringBuilder();
    tallies.forEach(
        (name, tally) ->
            rows.append(
                String.format(
                    Locale.ROOT,
                    "%-28s %6d / %-6d %5.1f%%%n",
                    name + suffix,
                    tally.passed,
                    tally.expected,
                    100.0 * tally.passed / tally.expected)));
    return rows.toString();
  }
}
