package balas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types at the REPL through a pseudo-terminal, which util-linux's {@code script} provides. */
class PromptTest {
  private static final long PATIENCE_SECONDS = 120;

  @TempDir Path folder;
  private int seen;

  private Process start() throws IOException {
    assumeTrue(
        System.getProperty("os.name").equals("Linux")
            && Files.isExecutable(Path.of("/usr/bin/script")));
    String command =
        "stty cols 100 rows 40; exec \"$JAVA\" --enable-native-access=ALL-UNNAMED balas.cli.Main --repl";
    ProcessBuilder builder =
        new ProcessBuilder("/usr/bin/script", "-qec", command, "/dev/null")
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("screen").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA",
                System.getProperty("java.home") + "/bin/java",
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "HOME",
                folder.toString(),
                "SHELL",
                "/bin/sh",
                "TERM",
                "xterm"));
    return builder.start();
  }

  @Test
  void endsWhenItsTerminalCloses() throws Exception {
    Process terminal = start();
    List<ProcessHandle> inside = List.of();
    try {
      type(terminal, "", ">> ");
      inside = terminal.descendants().toList();
      assertEquals(1, inside.size());
      terminal.destroyForcibly();
      // An orphan that nothing reaps still counts as alive, but has no command.
      long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
      while (inside.getFirst().info().command().isPresent()) {
        assertTrue(System.nanoTime() - deadline < 0, "it is still running");
        Thread.sleep(50);
      }
    } finally {
      terminal.destroyForcibly();
      inside.forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Test
  void editsCompletesInterruptsAndRemembers() throws Exception {
    Process repl = start();
    try {
      type(repl, "", ">> ");
      type(repl, "def twice(x)\rx * 2\rend\r", "=> :twice", ">> ");
      type(repl, "twi\t(21)\r", "=> 42", ">> ");
      type(repl, "warn 'go'.upcase; loop {}\r", "GO");
      type(repl, "\003", "Interrupted", ">> ");
      type(
          repl,
          "Thread.new { Thread.pass until Thread.main.stop?; warn 'on'.upcase }; gets\r",
          "ON");
      type(repl, "\003", "Interrupted", ">> ");
      type(repl, "_ + 1\r", "=> 43", ">> ");
      type(repl, "\020\r", "=> 44", ">> ");
      type(repl, "\004");
      assertTrue(repl.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS));
      assertEquals(0, repl.exitValue());
    } finally {
      repl.descendants().forEach(ProcessHandle::destroyForcibly);
      repl.destroyForcibly();
    }
    assertTrue(Files.readString(folder.resolve(".balas_history")).contains("twice(21)"));
  }

  private void type(Process repl, String keys, String... answers) throws Exception {
    repl.getOutputStream().write(keys.getBytes(UTF_8));
    repl.getOutputStream().flush();
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    for (String answer : answers) {
      String screen = "";
      while (screen.indexOf(answer, seen) < 0) {
        assertTrue(System.nanoTime() - deadline < 0, "no " + answer + " in " + screen);
        Thread.sleep(50);
        screen = new String(Files.readAllBytes(folder.resolve("screen")), UTF_8);
      }
      seen = screen.indexOf(answer, seen) + answer.length();
    }
  }
}
