package balas.bench.fuzz;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench fuzz regexp}. */
@Command(name = "regexp", description = "Compares random patterns on random texts with CRuby.")
final class RegexpFuzzCommand implements Callable<Integer> {
  /** In one process. A crash of CRuby loses no more. */
  private static final int BATCH = 15_000;

  @Option(names = "--seed", description = "that of the first batch")
  private long seed = 1;

  @Option(names = "--pairs", description = "how many of a pattern and a text, at the least")
  private long pairs = 1_000_000;

  @Option(names = "--cruby", description = "the Ruby to compare with")
  private String cruby = "ruby";

  @Override
  public Integer call() throws IOException, InterruptedException {
    String balas = Project.launcher().toString();
    long compared = 0;
    long findings = 0;
    for (long batch = seed; compared < pairs; batch++) {
      Map<String, String> expected = answers(batch, cruby, "--disable-gems");
      Map<String, String> interpreted = answers(batch, balas, "--jit=off");
      Map<String, String> compiled = answers(batch, balas, "--jit-threshold=1");
      for (Map.Entry<String, String> pair : expected.entrySet()) {
        String mine = interpreted.getOrDefault(pair.getKey(), pair.getValue());
        String hot = compiled.getOrDefault(pair.getKey(), mine);
        if (!mine.equals(pair.getValue()) || !hot.equals(mine)) {
          findings++;
          System.out.printf(
              "%s%n  CRuby %s, interpreted %s, compiled %s%n",
              pair.getKey(), pair.getValue(), mine, hot);
        }
        compared += pair.getValue().endsWith("valid") ? 0 : 1;
      }
    }
    System.out.printf("%d pairs%nfindings: %d%n", compared, findings);
    return findings == 0 ? 0 : 1;
  }

  /** By the question. A pattern that is refused has no texts. */
  private Map<String, String> answers(long batch, String ruby, String flag)
      throws IOException, InterruptedException {
    String script = Project.script("fuzz/regexps.rb").toString();
    String patterns = Long.toString(Math.min(BATCH, pairs / 5 + 1));
    Child child =
        Child.run(
            new ProcessBuilder(ruby, flag, script, Long.toString(batch), patterns),
            Duration.ofMinutes(2));
    if (child.status() != 0) {
      throw new IOException(ruby + " " + flag + " " + child.ending() + " with seed " + batch);
    }
    Map<String, String> answers = new LinkedHashMap<>();
    for (String line : child.output()) {
      String[] fields = line.split("\t", -1);
      answers.put(fields[0], fields[fields.length - 1]);
    }
    return answers;
  }
}
