package balas.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import balas.jit.journal.Journal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Makes one self-contained page of a story. Its policy lets it load nothing, and run one script.
 */
public final class Page {
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js", "story.js", "timeline.js", "overview.js", "source.js", "code.js", "main.js");

  private static final String TEMPLATE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '%s'; style-src '%s'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Balas JIT report</title>
      <style>%s</style>
      </head>
      <body>
      <header></header>
      <main><noscript>This report needs JavaScript.</noscript></main>
      <script type="application/json" id="story">%s</script>
      <script>%s</script>
      </body>
      </html>
      """;

  private Page() {}

  public static String of(String program, Journal.Story story) {
    String style = resource("page.css");
    String script =
        SCRIPTS.stream()
            .map(Page::resource)
            .collect(Collectors.joining("\n", "'use strict';\n", ""));
    String data = Json.of(Map.of("program", program, "story", story));
    return TEMPLATE.formatted(digest(script), digest(style), style, data, script);
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      // A browser takes its digests after making line ends uniform.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String digest(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(hash);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
