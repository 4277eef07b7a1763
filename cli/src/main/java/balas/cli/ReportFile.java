package balas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import balas.cli.report.Page;
import balas.jit.journal.Journal;
import balas.ruby.core.kernel.Release;
import balas.ruby.host.Abi;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.Streams;
import java.util.Locale;

/** The file that {@code --jit-report} names. It is written however the program ends. */
final class ReportFile {
  private static final int READ_AND_WRITE = 0666;

  final Journal journal = new Journal(this::write);

  private final Host host;
  private final String name;
  private final String path;
  private final String program;
  private volatile boolean failed;

  /** Makes the file at once, so that a bad name does not cost the user a run. */
  ReportFile(Host host, String name, String program) {
    // Since a value may be the next word, a forgotten one would have the program overwritten.
    if (!name.toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
      throw new UsageError("--jit-report takes a file name that ends in .html, not '" + name + "'");
    }
    this.host = host;
    this.name = name;
    this.path = name.startsWith("/") ? name : host.workingFolder() + "/" + name;
    this.program = program;
    long result = store(new byte[0]);
    if (result < 0) {
      throw new UsageError(complaint(result));
    }
    if (host.posix().ownsProcess()) {
      // For a signal or an error that the program leaves to the JVM.
      Runtime.getRuntime().addShutdownHook(new Thread(journal::finish));
    }
  }

  /** Returns the command's exit status, given the program's. */
  int finish(int status) {
    journal.finish();
    return failed && status == 0 ? 1 : status;
  }

  private void write(Journal.Story story) {
    long result = store(Page.of(program, story).getBytes(UTF_8));
    if (result < 0) {
      failed = true;
      Main.print(host.stderr(), Release.ENGINE + ": " + complaint(result) + "\n");
    }
  }

  private String complaint(long result) {
    OsError error = OsError.of(-result);
    return "cannot write the JIT report: "
        + (error == null ? "error " + -result : error.message)
        + " -- "
        + name;
  }

  /** Negative for an error. The C library takes names that the JVM's locale cannot spell. */
  private long store(byte[] bytes) {
    Streams streams = host.posix().streams();
    int flags = Abi.O_WRONLY | Abi.O_CREAT | Abi.O_TRUNC;
    long descriptor = streams.open(path, flags, READ_AND_WRITE);
    if (descriptor < 0) {
      return descriptor;
    }
    int count = 0;
    for (int done = 0; count >= 0 && done < bytes.length; done += count) {
      count = streams.write((int) descriptor, bytes, done, bytes.length - done);
    }
    return Math.min(count, streams.close((int) descriptor));
  }
}
