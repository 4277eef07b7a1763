package balas.bench.kernels;

import balas.bench.Child;
import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns of the tables: a back end, an interpreter or LuaJIT, each in its own process. */
final class Engines {
  static final String LUAJIT = "luajit";
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private Engines() {}

  static List<String> run(String engine, String program, String suffix)
      throws IOException, InterruptedException {
    Path file = Files.writeString(Files.createTempFile("kernel", suffix), program);
    String balas = Project.launcher().toString();
    ProcessBuilder command =
        switch (engine) {
          case LUAJIT -> new ProcessBuilder(LUAJIT);
          case "stack", "register" -> new ProcessBuilder(balas, "--jit=off", "--vm=" + engine);
          default -> new ProcessBuilder(balas, "--jit-backend=" + engine);
        };
    command.command().add(file.toString());
    try {
      return Child.run(command, PATIENCE).outputOfSuccess(engine);
    } finally {
      Files.delete(file);
    }
  }

  static String row(String title, Stream<String> cells) {
    return "%-40s".formatted(title) + cells.map("%10s"::formatted).collect(Collectors.joining());
  }
}
