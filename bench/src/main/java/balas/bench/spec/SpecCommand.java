package balas.bench.spec;

import balas.bench.Project;
import balas.bench.spec.Outcome.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bench spec}. */
@Command(name = "spec", description = "Runs ruby/spec and prints the pass rate of each folder.")
public final class SpecCommand implements Callable<Integer> {
  private static final int MESSAGE_WIDTH = 240;

  @Option(names = "--suite", required = true, description = "a checkout of ruby/spec")
  private Path suiteFolder = Path.of("");

  @Option(names = "--mspec", required = true, description = "a checkout of ruby/mspec")
  private Path mspec = Path.of("");

  @Option(names = "--ruby", description = "the Ruby to test")
  private Path ruby = Project.launcher();

  @Option(names = "--flag", description = "an option for that Ruby, as in --flag=--jit=off")
  private List<String> flags = new ArrayList<>();

  @Option(names = "--reference", description = "CRuby's saved run: rates count what it passes")
  private @Nullable Path reference;

  @Option(names = "--save", description = "where to save this run")
  private @Nullable Path save;

  @Option(names = "--against", description = "a saved run: name what regressed, and fail if any")
  private @Nullable Path against;

  @Option(names = "--failures", description = "how many failures to list")
  private int failuresListed;

  @Option(names = "--patience", description = "the seconds of silence that mean a hang")
  private int patience = 30;

  @Parameters(paramLabel = "PATH", description = "folders and files, relative to the suite")
  private List<String> paths = List.of("language", "core", "command_line");

  @Override
  public Integer call() throws IOException, InterruptedException {
    Suite suite = new Suite(suiteFolder.toRealPath());
    List<String> files = suite.files(paths);
    List<Outcome> ofReference = savedRun(reference, files);
    List<Outcome> earlier = passes(savedRun(against, files));
    List<Outcome> outcomes =
        new SpecRunner(
                suite,
                mspec.toRealPath(),
                ruby.toAbsolutePath(),
                flags,
                Duration.ofSeconds(patience))
            .run(files);
    if (save != null) {
      Outcome.write(save, outcomes);
    }
    listFailures(outcomes, ofReference);
    List<Outcome> attempted = outcomes.stream().filter(o -> o.status() != Status.SKIP).toList();
    System.out.print(new Rates(outcomes, reference == null ? attempted : passes(ofReference)));

    Set<String> passed = Rates.passedKeys(outcomes);
    List<Outcome> regressed = earlier.stream().filter(o -> !passed.contains(o.key())).toList();
    regressed.forEach(example -> System.out.println("regressed: " + example.key()));
    return regressed.isEmpty() ? 0 : 1;
  }

  /** Leaves out what the reference fails too. */
  private void listFailures(List<Outcome> outcomes, List<Outcome> ofReference) {
    Set<String> excused =
        ofReference.stream().filter(o -> !o.passed()).map(Outcome::key).collect(Collectors.toSet());
    List<Outcome> failures =
        outcomes.stream()
            .filter(o -> o.status() == Status.FAIL && !excused.contains(o.key()))
            .toList();
    String file = "";
    for (Outcome failure : failures.subList(0, Math.min(failures.size(), failuresListed))) {
      if (!failure.file().equals(file)) {
        file = failure.file();
        System.out.println(file);
      }
      String message = failure.message();
      System.out.println(
          "  "
              + failure.example()
              + " => "
              + message.substring(0, Math.min(message.length(), MESSAGE_WIDTH)));
    }
    if (failuresListed > 0 && failures.size() > failuresListed) {
      System.out.println("and " + (failures.size() - failuresListed) + " more failures");
    }
  }

  private static List<Outcome> passes(List<Outcome> outcomes) {
    return outcomes.stream().filter(Outcome::passed).toList();
  }

  private static List<Outcome> savedRun(@Nullable Path saved, List<String> files)
      throws IOException {
    Set<String> chosen = Set.copyOf(files);
    return saved == null
        ? List.of()
        : Outcome.read(saved).stream().filter(o -> chosen.contains(o.file())).toList();
  }
}
