package balas.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * A finished process.
 *
 * @param output the lines of its standard output and standard error
 * @param hung whether it was killed for printing nothing for too long
 */
public record Child(List<String> output, int status, boolean hung) {
  private static final long OUTPUT_LIMIT = 256 << 20;

  /** Runs a process with no input. Its output goes to a file, which its own children cannot jam. */
  public static Child run(ProcessBuilder builder, Duration patience)
      throws IOException, InterruptedException {
    Path log = Files.createTempFile("balas-bench", ".log");
    builder.redirectInput(new File("/dev/null")).redirectErrorStream(true);
    Process process = builder.redirectOutput(log.toFile()).start();
    Thread reaper = new Thread(() -> kill(process));
    Runtime.getRuntime().addShutdownHook(reaper);
    try {
      boolean hung = !finishes(process, log, patience);
      if (hung) {
        kill(process);
      }
      int status = process.waitFor();
      return new Child(new String(Files.readAllBytes(log), UTF_8).lines().toList(), status, hung);
    } finally {
      Runtime.getRuntime().removeShutdownHook(reaper);
      Files.delete(log);
    }
  }

  private static boolean finishes(Process process, Path log, Duration patience)
      throws IOException, InterruptedException {
    long size = 0;
    long lastOutput = System.nanoTime();
    while (!process.waitFor(Duration.ofMillis(500))) {
      if (Files.size(log) > size) {
        size = Files.size(log);
        lastOutput = System.nanoTime();
      }
      if (System.nanoTime() - lastOutput > patience.toNanos() || size > OUTPUT_LIMIT) {
        return false;
      }
    }
    return true;
  }

  private static void kill(Process process) {
    // The parent goes first, or it could carry on once the child that it waits for is dead.
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** The output of a process that had to succeed. {@code name} is for the message if it did not. */
  public List<String> outputOfSuccess(String name) throws IOException {
    if (status != 0) {
      throw new IOException(name + " " + ending() + ": " + output);
    }
    return output;
  }

  /** Deletes what it can of a folder that processes have worked in. */
  public static void clearAway(Path folder) throws IOException {
    try (Stream<Path> left = Files.walk(folder)) {
      left.toList().reversed().forEach(path -> path.toFile().delete());
    }
  }

  /** How the process ended, for a message. */
  public String ending() {
    return hung ? "hung" : "exited with status " + status;
  }
}
