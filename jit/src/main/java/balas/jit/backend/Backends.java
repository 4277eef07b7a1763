package balas.jit.backend;

import balas.jit.backend.c.CBackend;
import balas.jit.backend.machine.MachineBackend;
import balas.jit.ir.Graph;
import balas.jit.journal.Version;
import balas.jit.region.NativeBackend;
import balas.jit.region.NativeRegion;
import balas.jit.region.Region;
import balas.jit.region.RegionCode;
import balas.jit.region.SelfTest;
import balas.jit.region.Unsupported;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.CodeLog;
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
  private static final int LOOPS_BEFORE_MACHINE = 16;

  private final BackendOptions options;
  private final Choice choice;
  private final Supplier<NativeBackend> factory;
  private final Consumer<String> report;
  private @Nullable NativeBackend backend;
  private @Nullable String whyOff;
  private int loops;

  public Backends(BackendOptions options, Consumer<String> report) {
    this(options, () -> create(options), report);
  }

  /** {@code factory} makes the native back end, when it is first needed. */
  public Backends(
      BackendOptions options, Supplier<NativeBackend> factory, Consumer<String> report) {
    this.options = options;
    this.choice = options.choice() == Choice.AUTO ? Choice.MACHINE : options.choice();
    this.factory = factory;
    this.report = report;
  }

  private static NativeBackend create(BackendOptions options) {
    return options.choice() == Choice.C
        ? new CBackend(options.compiler(), CBackend.TIME_LIMIT)
        : MachineBackend.forThisMachine();
  }

  /** Null if the JVM back end is to serve. {@code graph} may throw {@link Unsupported}. */
  public synchronized @Nullable NativeRegion compile(
      String name, boolean loop, Supplier<Graph> graph, CodeLog log) {
    if (!options.asksForNative()
        && !(options.choice() == Choice.AUTO && loop && ++loops > LOOPS_BEFORE_MACHINE)) {
      return null;
    }
    try {
      Region region = new Region(graph.get());
      NativeBackend trusted = trusted();
      long start = System.nanoTime();
      RegionCode code = trusted.compile(region, listener(log));
      log.compiled(choice, 0, System.nanoTime() - start);
      log.assigned(name, choice);
      return new NativeRegion(region, code, mismatch -> rejected(name, mismatch, log));
    } catch (Unsupported e) {
      log.declined(name, choice, String.valueOf(e.getMessage()));
      return null;
    }
  }

  /** Whoever wants the code as text. */
  private @Nullable Consumer<String> listener(CodeLog log) {
    Consumer<String> dump = options.dump().contains(choice) ? report : null;
    Version version = log.version;
    if (version == null) {
      return dump;
    }
    Consumer<String> journal = text -> version.list(Version.Stage.GENERATED, text);
    return dump == null ? journal : journal.andThen(dump);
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

  private void rejected(String name, String mismatch, CodeLog log) {
    log.declined(name, choice, "the gate rejected it");
    report.accept("jit: the gate rejected %s code for %s: %s\n".formatted(choice, name, mismatch));
  }
}
