package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the guide's examples as a user would, in a JVM that has no flags. */
class EmbeddingGuideTest {
  @Test
  void theExamplesPrintWhatTheGuideSaysAndNoWarning(@TempDir Path folder) throws Exception {
    Path root = Path.of("").toAbsolutePath();
    String guide =
        Files.readString(
            (root.endsWith("ruby") ? root.getParent() : root).resolve("docs/embedding.md"));
    Path program = folder.resolve("Guide.java");
    Files.writeString(
        program,
        "import balas.ruby.embed.*; import javax.script.*; void main() throws Exception {"
            + String.join("", blocks(guide, "java"))
            + "}");
    Path output = folder.resolve("output");
    Process java =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                program.toString())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertTrue(java.waitFor(5, TimeUnit.MINUTES));
    } finally {
      java.destroyForcibly();
    }
    assertEquals(String.join("", blocks(guide, "text")), Files.readString(output));
  }

  private static List<String> blocks(String guide, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(guide)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
