package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    assertEquals(String.join("", blocks(guide, "text")), OwnJvm.run(folder, program.toString()));
  }

  private static List<String> blocks(String guide, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(guide)
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
