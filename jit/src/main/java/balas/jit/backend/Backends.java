package balas.jit.backend;

import balas.jit.backend.c.CBackend;
import balas.jit.backend.machine.MachineBackend;
import balas.jit.ir.Graph;
import balas.jit.region.NativeBackend;
import balas.jit.region.NativeRegion;
import balas.jit.region.Region;
import balas.jit.region.RegionCode;
import balas.jit.region.SelfTest;
import balas.jit.region.Unsupported;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.JitStatistics;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a program's regions to a native back end, when that is wanted and it can take them. */
public final class Backends {
  /**
   * Under {@code auto}, so many loops go to the JVM first. Machine code is quicker to make, but
   * only a program with many loops earns back the cost of starting the linker and the self-test.
   */
  private static final int LOOPS_BEFORE_MACHINE = 24;

  private final BackendOptions options;
  private final Choice choice;
  private final Supplier<NativeBackend> factory;
  private final JitStatistics statistics;
  private final Consumer<String> report;
  private @Nullable NativeBackend backend;
  private @Nullable String whyOff;
  private int loops;

  public Backends(BackendOptions options, JitStatistics statistics, Consumer<String> report) {
    this(options, () -> create(options), statistics, report);
  }

  /** {@code factory} makes the native back end, when it is first needed. */
  public Backends(
      BackendOptions options,
      Supplier<NativeBackend> factory,
      JitStatistics statistics,
      Consumer<String> report) {
    this.options = options;
    this.choice = options.choice() == Choice.AUTO ? Choice.MACHINE : options.choice();
    this.factory = factory;
    this.statistics = statistics;
    this.report = report;
  }

  private static NativeBackend create(BackendOptions options) {
    return options.choice() == Choice.C
        ? new CBackend(options.compiler(), CBackend.TIME_LIMIT)
        : MachineBackend.forThisMachine();
  }

  /** Null if the JVM back end is to serve. {@code graph} may throw {@link Unsupported}. */
  public synchronized @Nullable NativeRegion compile(
      String name, boolean loop, Supplier<Graph> graph) {
    if (!options.asksForNative()
        && !(options.choice() == Choice.AUTO && loop && ++loops > LOOPS_BEFORE_MACHINE)) {
      return null;
    }
    try {
      Region region = new Region(graph.get());
      NativeBackend trusted = trusted();
      long start = System.nanoTime();
      RegionCode code = trusted.compile(region, options.dump().contains(choice) ? report : null);
      statistics.compiled(loop, 0, System.nanoTime() - start);
      statistics.assigned(name, choice.toString());
      return new NativeRegion(region, code, mismatch -> rejected(name, mismatch));
    } catch (Unsupported e) {
      statistics.assigned(name, "not " + choice + ", since " + e.getMessage());
      return null;
    }
  }

  private NativeBackend trusted() {
    if (backend == null && whyOff == null) {
      try {
        NativeBackend candidate = factory.get();
        String failure = SelfTest.failure(candidate);
        if (failure == null) {
          backend = candidate;
        } else {
          whyOff = "it failed its self-test";
          report.accept(
              "jit: the %s back end failed its self-test: %s\n".formatted(choice, failure));
        }
      } catch (Unsupported e) {
        whyOff = e.getMessage();
      }
    }
    if (backend == null) {
      throw new Unsupported(Objects.requireNonNull(whyOff));
    }
    return backend;
  }

  private void rejected(String name, String mismatch) {
    statistics.assigned(name, "not " + choice + ", since the gate rejected it");
    report.accept("jit: the gate rejected %s code for %s: %s\n".formatted(choice, name, mismatch));
  }
}
