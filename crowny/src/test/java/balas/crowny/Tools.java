package balas.crowny;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The outside programs that check the native back ends. */
final class Tools {
  private Tools() {}

  /** Skips the test where one is missing, except in CI, where it then fails. */
  static void need(String... names) {
    for (String name : names) {
      assumeTrue(
          System.getenv("CI") != null
              || Arrays.stream(System.getenv("PATH").split(":"))
                  .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
          name + " is not installed");
    }
  }

  static String run(Path folder, String... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), output);
    return output;
  }
}
