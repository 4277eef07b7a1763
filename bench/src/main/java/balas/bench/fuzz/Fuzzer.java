package balas.bench.fuzz;

import balas.bench.Child;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.Rationing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes the program for a seed, and compares the ways of running it. */
final class Fuzzer {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final String PATH = "fuzz.rb";
  private static final int SEEDS_PER_COMPILED_PRELUDE = 23;
  private static final Rationing GENERATED_ONLY =
      new Rationing(Integer.MAX_VALUE, Integer.MAX_VALUE, root -> root.contains("Subject#"));

  /** {@code mode} is null if the interpreter is at fault. */
  record Finding(long seed, @Nullable Mode mode, String complaint) {
    String kind() {
      return complaint.substring(0, complaint.indexOf(':'));
    }

    @Override
    public String toString() {
      return "seed "
          + seed
          + ", "
          + (mode == null ? "--jit=off" : mode.flags(seed))
          + ", "
          + complaint;
    }
  }

  final Coverage coverage = new Coverage();
  private final Grammar grammar;
  private final String preludeText;
  private final Subject.Prelude prelude;
  private final SharedHints sharedHints = new SharedHints();
  private final List<Mode> modes;
  private final @Nullable String otherRuby;

  /** {@code folder} holds the grammar and the prelude. */
  Fuzzer(Path folder, List<Mode> modes, @Nullable String otherRuby) throws IOException {
    this.grammar = new Grammar(Files.readAllLines(folder.resolve("grammar.txt")));
    this.preludeText = Files.readString(folder.resolve("prelude.rb")) + "\n";
    this.prelude = new Subject.Prelude(preludeText);
    this.modes = modes;
    this.otherRuby = otherRuby;
  }

  /** Without the prelude. */
  String program(long seed) {
    return grammar.generate(Mode.pick(modes, seed).rule(), seed);
  }

  Optional<Finding> test(long seed) {
    String program = program(seed);
    Subject subject = new Subject(PATH, prelude, program, PATIENCE);
    Outcome expected = subject.run(JitOptions.OFF);
    return expected
        .complaint(expected)
        .or(() -> syntaxError(expected))
        .or(() -> againstOtherRuby(program, expected))
        .map(complaint -> new Finding(seed, null, complaint))
        .or(() -> againstJit(seed, subject, expected));
  }

  private Optional<Finding> againstJit(long seed, Subject subject, Outcome expected) {
    Mode mode = Mode.pick(modes, seed);
    Outcome actual = run(subject, mode, seed);
    coverage.add(subject, mode, actual.statistics());
    return actual.complaint(expected).map(complaint -> new Finding(seed, mode, complaint));
  }

  private Outcome run(Subject subject, Mode mode, long seed) {
    if (mode != Mode.HINTED) {
      return subject.run(options(mode, seed));
    }
    subject.shareHints(sharedHints);
    subject.run(options(mode, seed));
    sharedHints.damage(new SplittableRandom(seed));
    return subject.run(options(mode, seed));
  }

  /** The prelude is the same each time, so it is mostly compiled only where it is inlined. */
  private static JitOptions options(Mode mode, long seed) {
    return seed % SEEDS_PER_COMPILED_PRELUDE == 0
        ? mode.options(seed)
        : mode.options(seed).rationed(GENERATED_ONLY);
  }

  /** The smallest whole program found, in the time given, that fails as {@code finding} did. */
  String reduce(Finding finding, Duration limit) {
    long deadline = System.nanoTime() + limit.toNanos();
    return preludeText
        + Reducer.reduce(
            program(finding.seed()),
            candidate -> System.nanoTime() < deadline && recurs(finding, candidate));
  }

  private boolean recurs(Finding finding, String program) {
    Subject subject = new Subject(PATH, prelude, program, PATIENCE.dividedBy(30));
    Outcome expected = subject.run(JitOptions.OFF);
    Mode mode = finding.mode();
    if (expected.hung() || syntaxError(expected).isPresent()) {
      return false;
    }
    return (mode == null
            ? expected.fault().or(() -> againstOtherRuby(program, expected))
            : run(subject, mode, finding.seed()).complaint(expected))
        .filter(complaint -> complaint.startsWith(finding.kind()))
        .isPresent();
  }

  private static Optional<String> syntaxError(Outcome outcome) {
    return outcome.output().stream().anyMatch(line -> line.contains("(SyntaxError)"))
        ? Optional.of("bad program: " + String.join("\n", outcome.output()))
        : Optional.empty();
  }

  private Optional<String> againstOtherRuby(String program, Outcome ours) {
    if (otherRuby == null) {
      return Optional.empty();
    }
    try {
      Child theirs =
          Child.run(
              new ProcessBuilder(otherRuby, "--disable-gems", "-W0", "-e", preludeText + program),
              PATIENCE);
      // CRuby's own compiler refuses a few valid programs.
      boolean refused = theirs.output().stream().anyMatch(line -> line.contains("(SyntaxError)"));
      return refused
          ? Optional.empty()
          : Outcome.difference(portable(theirs.output()), portable(ours.output()));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /** The lines that the prelude prints for results, without messages and backtraces. */
  private static List<String> portable(List<String> output) {
    return output.stream().filter(line -> line.startsWith("[")).toList();
  }
}
