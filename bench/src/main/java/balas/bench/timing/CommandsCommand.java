package balas.bench.timing;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench commands}. */
@Command(
    name = "commands",
    description = "Times whole runs of real commands beside CRuby, and checks their answers.")
public final class CommandsCommand implements Callable<Integer> {
  /** A line of the list. */
  private record Job(String name, Path folder, List<String> arguments) {}

  private static final List<String> COLUMNS =
      List.of(
          "CRuby, s",
          "Balas, s",
          "speed",
          "processor time",
          "memory",
          "against --jit=off",
          "first run");

  @Parameters(
      paramLabel = "FOLDER",
      description = "what bench/src/main/commands/prepare has laid out",
      showDefaultValue = Visibility.NEVER)
  private Path root = Path.of("");

  @Option(names = "--list", paramLabel = "FILE", description = "the commands")
  private Path list = Project.commands().resolve("commands.tsv");

  @Option(names = "--only", split = ",", paramLabel = "COMMAND", description = "what to time")
  private List<String> only = List.of();

  @Option(names = "--rounds", description = "of how many runs, after the first, the best counts")
  private int rounds = 3;

  @Mixin private Lineup.Commands commands = new Lineup.Commands();

  private boolean failed;

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Job> jobs = jobs();
    if (jobs.isEmpty() || rounds < 1) {
      throw new IllegalArgumentException("there is nothing to time");
    }
    System.out.println("| command | " + String.join(" | ", COLUMNS) + " |");
    System.out.println("| --- |" + " --: |".repeat(COLUMNS.size()));
    double[] means = new double[COLUMNS.size()];
    Arrays.fill(means, 1);
    for (Job job : jobs) {
      double[] figures = measure(job);
      print(job.name(), figures);
      Arrays.setAll(means, i -> means[i] * Math.pow(figures[i], 1.0 / jobs.size()));
    }
    print("geometric mean", means);
    return failed ? 1 : 0;
  }

  private List<Job> jobs() throws IOException {
    List<Job> jobs = new ArrayList<>();
    for (String line : Files.readAllLines(list)) {
      String[] fields = line.split("\t", -1);
      if (!line.startsWith("#") && (only.isEmpty() || only.contains(fields[0]))) {
        List<String> arguments = Stream.of(fields[2].split(" ", -1)).map(this::placed).toList();
        jobs.add(new Job(fields[0], root.resolve(fields[1]), arguments));
      }
    }
    return jobs;
  }

  private String placed(String text) {
    return text.replace("{root}", root.toAbsolutePath().toString())
        .replace("{here}", String.valueOf(list.toAbsolutePath().getParent()));
  }

  /** The figures, in the order of the columns. */
  private double[] measure(Job job) throws IOException, InterruptedException {
    Map<Contender, WholeRun> first = new EnumMap<>(Contender.class);
    Map<Contender, WholeRun> best = new EnumMap<>(Contender.class);
    Path caches = Files.createTempDirectory("balas-bench");
    try {
      for (int round = 0; round <= rounds; round++) {
        for (Contender engine : Lineup.USUAL) {
          WholeRun run = run(job, engine, caches.resolve(engine.name()));
          if (round == 0) {
            first.put(engine, run);
          } else {
            best.merge(engine, run, CommandsCommand::quicker);
          }
          if (!run.answer().equals(runOf(first, Contender.CRUBY).answer())) {
            failed = true;
            System.err.println(job.name() + " on " + Table.label(engine) + " gave another answer");
          }
        }
      }
    } finally {
      Child.clearAway(caches);
    }
    WholeRun peer = quicker(runOf(best, Contender.CRUBY), runOf(best, Contender.YJIT));
    WholeRun balas = runOf(best, Contender.BALAS);
    return new double[] {
      peer.seconds(),
      balas.seconds(),
      peer.seconds() / balas.seconds(),
      balas.processorSeconds() / peer.processorSeconds(),
      balas.megabytes() / peer.megabytes(),
      runOf(best, Contender.BALAS_INTERPRETER).seconds() / balas.seconds(),
      runOf(first, Contender.BALAS).seconds() / balas.seconds()
    };
  }

  private WholeRun run(Job job, Contender engine, Path cache)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(commands.of(engine), "-W0"));
    command.addAll(engine.runs.getFirst());
    command.addAll(job.arguments());
    return WholeRun.of(
        command,
        job.folder(),
        Map.of(
            "LANG", "C.UTF-8",
            "TZ", "UTC",
            "GEM_PATH", placed("{root}/gems:"),
            "RUBYLIB", placed("{root}/vendor"),
            "DIGEST_OF", placed("{root}/out/" + job.name()),
            "XDG_CACHE_HOME", cache.toString()));
  }

  private static WholeRun runOf(Map<Contender, WholeRun> runs, Contender engine) {
    return Objects.requireNonNull(runs.get(engine));
  }

  private static WholeRun quicker(WholeRun one, WholeRun other) {
    return one.seconds() <= other.seconds() ? one : other;
  }

  private static void print(String name, double[] figures) {
    StringBuilder line = new StringBuilder("| " + name + " |");
    for (double figure : figures) {
      line.append(String.format(Locale.ROOT, " %.2f |", figure));
    }
    System.out.println(line);
  }
}
