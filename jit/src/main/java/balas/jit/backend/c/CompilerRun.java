package balas.jit.backend.c;

import balas.jit.region.Unsupported;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A private folder and a process working in it. Both go when it is closed, or the JVM ends. */
final class CompilerRun implements AutoCloseable {
  final Path folder = Files.createTempDirectory("balas-c");
  private final Thread atShutdown = new Thread(this::clear);
  private @Nullable Process process;
  private boolean cleared;

  CompilerRun() throws IOException {
    try {
      Runtime.getRuntime().addShutdownHook(atShutdown);
    } catch (IllegalStateException e) {
      clear();
      throw new IOException("the program is ending", e);
    }
  }

  /** Throws {@link Unsupported} unless the command succeeds in time. */
  void run(List<String> command, Duration limit) throws IOException, InterruptedException {
    Process started = start(command);
    started.getOutputStream().close();
    if (!started.waitFor(limit)) {
      throw new Unsupported("the C compiler took too long");
    } else if (started.exitValue() != 0) {
      throw new Unsupported("the C compiler failed with status " + started.exitValue());
    }
  }

  private synchronized Process start(List<String> command) throws IOException {
    if (cleared) {
      throw new IOException("the program is ending");
    }
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("TMPDIR", folder.toString());
    process = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    return process;
  }

  @Override
  public void close() {
    clear();
    try {
      Runtime.getRuntime().removeShutdownHook(atShutdown);
    } catch (IllegalStateException e) {
      // The JVM is ending, and the hook will find nothing left to do.
    }
  }

  private synchronized void clear() {
    cleared = true;
    if (process != null && process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    remove(folder.toFile());
  }

  private static void remove(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    if (children != null) {
      Arrays.stream(children).forEach(CompilerRun::remove);
    }
    var _ = file.delete();
  }
}
