package balas.bench.timing;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench time}. */
@Command(
    name = "time",
    description = "Times a set of workloads on each engine in turn, and checks their answers.")
public final class TimeCommand implements Callable<Integer> {

  private static final long GRACE_SECONDS = 120;

  @Parameters(
      index = "0",
      paramLabel = "SET",
      description = "awfy, compute, library, apps, regexp or crypto",
      showDefaultValue = Visibility.NEVER)
  private Workload.Group set = Workload.Group.AWFY;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "benchmarks/Ruby of are-we-fast-yet, or yjit-bench; the last two need none",
      showDefaultValue = Visibility.NEVER)
  private Path folder = Path.of("");

  @Option(names = "--only", split = ",", paramLabel = "WORKLOAD", description = "what to time")
  private List<String> only = List.of();

  @Option(
      names = "--gems",
      paramLabel = "FOLDER",
      description = "for library: where Debian's packages of its gems are unpacked")
  private Path gems = Path.of("/");

  @Mixin private Lineup lineup = new Lineup();

  @Option(
      names = "--seconds",
      description = "how long an engine on the JVM repeats a workload: 20, or 60 for apps")
  private @Nullable Double seconds;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "where to append each engine's laps, for `bench chart`")
  private @Nullable Path save;

  @Option(names = "--jruby-runs", description = "of how many runs JRuby gets the best")
  private int jrubyRuns = 3;

  private boolean failed;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (seconds != null && seconds <= 0) {
      throw new IllegalArgumentException("--seconds must be positive");
    }
    List<Contender> engines = lineup.engines;
    Table peak = new Table("Peak, in ms a lap", engines, (mine, base) -> base / mine);
    Table warmUp = new Table("Warm-up, in laps in 3 s", engines, (mine, base) -> mine / base);
    Table memory = new Table("Peak RSS, in MB", engines, (mine, base) -> base / mine);
    Table boot = new Table("Boot, in ms", engines, (mine, base) -> base / mine);
    List<String> levels = new ArrayList<>();
    for (Workload workload : chosenWorkloads()) {
      Map<Contender, Double> boots = new EnumMap<>(Contender.class);
      Laps balas = null;
      Map<Contender, Double> peaks = new EnumMap<>(Contender.class);
      Map<Contender, Double> warmUps = new EnumMap<>(Contender.class);
      Map<Contender, Double> megabytes = new EnumMap<>(Contender.class);
      Laps oracle = run(Contender.CRUBY, List.of(), workload);
      for (Contender engine : engines) {
        for (Laps laps : runAll(engine, workload, oracle)) {
          peaks.merge(engine, laps.peakMillis(), Math::min);
          warmUps.merge(engine, laps.warmUpLaps(), Math::max);
          megabytes.merge(engine, laps.megabytes(), Math::min);
          laps.bootMillis().ifPresent(millis -> boots.merge(engine, millis, Math::min));
          balas = engine == Contender.BALAS ? laps : balas;
          if (save != null) {
            new SavedRun(set, workload.name(), engine, laps).appendTo(save);
          }
        }
      }
      System.err.println(workload.name() + " " + peaks);
      peak.add(workload.name(), peaks);
      warmUp.add(workload.name(), warmUps);
      memory.add(workload.name(), megabytes);
      if (!boots.isEmpty()) {
        boot.add(workload.name(), boots);
      }
      if (balas != null && peaks.get(Contender.YJIT) instanceof Double millis) {
        levels.add(workload.name() + " " + balas.secondsUntil(millis));
      }
    }
    System.out.println(peak);
    if (set == Workload.Group.APPS) {
      System.out.println(boot);
      System.out.println(
          "Seconds until Balas is level with YJIT: " + String.join(", ", levels) + "\n");
    } else if (secondsFor(Contender.YJIT) >= set.seconds(Contender.YJIT)) {
      System.out.println(warmUp);
    }
    System.out.println(memory);
    return failed ? 1 : 0;
  }

  private double secondsFor(Contender engine) {
    double usual = set.seconds(engine);
    return seconds == null ? usual : engine.onJvm ? seconds : Math.min(seconds, usual);
  }

  private List<Workload> chosenWorkloads() {
    List<String> names = set.workloads.stream().map(Workload::name).toList();
    if (!names.containsAll(only)) {
      throw new IllegalArgumentException("the workloads are " + String.join(", ", names));
    }
    return set.workloads.stream()
        .filter(workload -> only.isEmpty() || only.contains(workload.name()))
        .toList();
  }

  /** All the engine's runs, or none if one fails. */
  private List<Laps> runAll(Contender engine, Workload workload, @Nullable Laps oracle)
      throws IOException, InterruptedException {
    List<Laps> runs = new ArrayList<>();
    for (List<String> flags :
        engine == Contender.JRUBY
            ? Collections.nCopies(jrubyRuns, List.<String>of())
            : engine.runs) {
      Laps laps =
          engine == Contender.CRUBY || oracle == null ? oracle : run(engine, flags, workload);
      if (laps == null || oracle == null) {
        return List.of();
      }
      if (!laps.agreesWith(oracle)) {
        fail(engine, workload, "gave an answer that is not CRuby's");
        return List.of();
      }
      runs.add(laps);
    }
    return runs;
  }

  private @Nullable Laps run(Contender engine, List<String> flags, Workload workload)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(lineup.command(engine));
    command.addAll(flags);
    if (set == Workload.Group.LIBRARY) {
      command.addAll(gemFlags());
    }
    command.add(Project.script(set.script()).toString());
    command.add(folder.toString());
    command.add(Double.toString(secondsFor(engine)));
    command.addAll(workload.arguments());
    Child child =
        Child.run(
            new ProcessBuilder(command),
            Duration.ofSeconds((long) secondsFor(engine) + GRACE_SECONDS));
    Laps laps = Laps.parse(child.output());
    if (child.status() != 0 || laps.nanos().isEmpty()) {
      List<String> said =
          child.output().stream().filter(line -> !line.startsWith("lap ")).limit(3).toList();
      fail(engine, workload, child.ending() + "\n" + String.join("\n", said));
      return null;
    }
    return laps;
  }

  private List<String> gemFlags() throws IOException {
    Path folder = gems.toAbsolutePath().resolve("usr/share/rubygems-integration/all/gems");
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException("no gems in " + folder + ": see --gems");
    }
    try (Stream<Path> each = Files.list(folder)) {
      return Stream.concat(
              each.sorted().map(gem -> gem.resolve("lib")),
              Stream.of(gems.toAbsolutePath().resolve("usr/lib/ruby/vendor_ruby")))
          .map(library -> "-I" + library)
          .toList();
    }
  }

  private void fail(Contender engine, Workload workload, String how) {
    failed = true;
    System.err.println(workload.name() + " on " + Table.label(engine) + " " + how);
  }
}
