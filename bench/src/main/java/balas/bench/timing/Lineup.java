package balas.bench.timing;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose the engines and say how each is started. */
final class Lineup {
  /** CRuby is first, as its answer is the right one. */
  static final List<Contender> USUAL =
      List.of(Contender.CRUBY, Contender.YJIT, Contender.BALAS_INTERPRETER, Contender.BALAS);

  @Option(
      names = "--engines",
      split = ",",
      paramLabel = "ENGINE",
      description = "any of ${COMPLETION-CANDIDATES}")
  List<Contender> engines;

  @Mixin private Commands commands = new Commands();

  @Option(names = "--jruby", paramLabel = "CLASSPATH", description = "JRuby's jars")
  private @Nullable String jruby;

  Lineup() {
    this(USUAL);
  }

  Lineup(List<Contender> byDefault) {
    engines = byDefault;
  }

  /** The options that name the commands of CRuby and Balas. */
  static final class Commands {
    @Option(
        names = "--cruby",
        description = "CRuby, built with YJIT; its answers are the right ones")
    private String cruby = "ruby";

    @Option(names = "--balas", description = "the launcher of Balas")
    private String balas = Project.launcher().toString();

    /** Not for JRuby. It works from any folder. */
    String of(Contender engine) {
      String command = engine.onJvm ? balas : cruby;
      return command.contains("/") ? Path.of(command).toAbsolutePath().toString() : command;
    }
  }

  List<String> command(Contender engine) {
    if (engine == Contender.JRUBY && jruby == null) {
      throw new IllegalArgumentException("the engine jruby needs --jruby");
    }
    return switch (engine) {
      case CRUBY, YJIT, BALAS, BALAS_INTERPRETER -> List.of(commands.of(engine));
      case JRUBY ->
          List.of(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-Xss2m", // As its own launcher gives. Havlak overflows the default stack.
              "-Djruby.compile.invokedynamic=true",
              "-Djruby.fixnum.compact=false",
              "-cp",
              String.valueOf(jruby),
              "org.jruby.main.Main");
    };
  }

  /** The lines that an engine prints for these arguments, with the flags of its first run. */
  List<String> output(Contender engine, List<String> arguments)
      throws IOException, InterruptedException {
    return output(engine, engine.runs.getFirst(), arguments);
  }

  List<String> output(Contender engine, List<String> flags, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(command(engine));
    command.addAll(flags);
    command.addAll(arguments);
    Child child = Child.run(new ProcessBuilder(command), Duration.ofMinutes(2));
    return child.outputOfSuccess(Table.label(engine));
  }
}
