package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a program in a JVM that has only the given flags, as a service's may. */
final class OwnJvm {
  private OwnJvm() {}

  /** The words follow the class path. Returns all that it printed. */
  static String run(Path folder, String... words) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(List.of(words));
    Path output = folder.resolve("output");
    Process java =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(java.waitFor(4, TimeUnit.MINUTES));
    } finally {
      java.destroyForcibly();
    }
    return Files.readString(output);
  }
}
