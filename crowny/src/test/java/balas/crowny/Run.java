package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.crowny.value.World;
import balas.jit.backend.Backends;
import balas.jit.region.NativeBackend;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run of a program, with what it printed and what the JIT did. */
final class Run implements World {
  static final Crowny.Options STACK = new Crowny.Options(true, false, JitOptions.OFF);
  static final Crowny.Options REGISTER = new Crowny.Options(false, false, JitOptions.OFF);

  final JitStatistics statistics = new JitStatistics();
  final Map<String, String> files = new HashMap<>();
  final Deque<String> input = new ArrayDeque<>();
  final List<String> lines = new ArrayList<>();
  final StringBuilder errors = new StringBuilder();

  /** Stands in for the back end that the options name. */
  @Nullable NativeBackend backend;

  static Crowny.Options compiled(Choice choice, int threshold) {
    JitOptions jit = new JitOptions(true, threshold, true, false, false);
    return new Crowny.Options(false, false, jit.on(BackendOptions.of(choice)));
  }

  static Run with(NativeBackend backend) {
    Run run = new Run();
    run.backend = backend;
    return run;
  }

  /** The lines printed, joined by spaces. */
  String output(Crowny.Options options, String source) {
    BackendOptions chosen = options.jit().backends();
    Backends backends =
        backend == null
            ? new Backends(chosen, errors::append)
            : new Backends(chosen, () -> backend, errors::append);
    try {
      new Crowny(this, files::get, options, errors::append)
          .run("app/a.han", source, statistics, backends);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    assertEquals(List.of(), statistics.faults());
    return String.join(" ", lines);
  }

  /** The output, then the errors. */
  String transcript(Crowny.Options options, String source) {
    return (output(options, source) + " " + errors).strip();
  }

  @Override
  public void printLine(String text) {
    lines.add(text);
  }

  @Override
  public @Nullable String readLine() {
    return input.poll();
  }

  @Override
  public long epochNanos() {
    return 2_500_000_000L;
  }

  @Override
  public double random() {
    return 0.25;
  }
}
