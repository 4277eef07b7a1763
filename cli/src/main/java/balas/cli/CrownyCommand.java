package balas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import balas.crowny.Crowny;
import balas.crowny.syntax.Library;
import balas.crowny.value.World;
import balas.jit.backend.Backends;
import balas.jit.journal.Journal;
import balas.jit.tiering.JitStatistics;
import balas.ruby.host.Host;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a Crowny program on a host. */
final class CrownyCommand implements World, Library {
  private final Host host;
  private final BufferedReader input;

  CrownyCommand(Host host) {
    this.host = host;
    this.input = new BufferedReader(new InputStreamReader(host.stdin(), UTF_8));
  }

  int run(String path, byte[] source, Crowny.Options options, @Nullable Journal journal)
      throws InterruptedException {
    JitStatistics statistics = new JitStatistics(journal);
    Consumer<String> report = text -> Main.print(host.stderr(), text);
    Backends backends = new Backends(options.jit().backends(), report);
    return new Crowny(this, this, options, report)
        .run(path, new String(source, UTF_8), statistics, backends);
  }

  @Override
  public void printLine(String text) {
    try {
      host.stdout().write((text + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to standard output", e);
    }
  }

  @Override
  public @Nullable String readLine() {
    try {
      return input.readLine();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read standard input", e);
    }
  }

  @Override
  public long epochNanos() {
    return host.realTimeNanos();
  }

  @Override
  public double random() {
    return Math.random();
  }

  @Override
  public @Nullable String read(String path) {
    try {
      return new String(host.readFile(path), UTF_8);
    } catch (IOException e) {
      return null;
    }
  }
}
