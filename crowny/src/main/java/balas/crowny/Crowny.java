package balas.crowny;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.StackCode;
import balas.crowny.compiler.CrownyJit;
import balas.crowny.explain.WatchedInterpreter;
import balas.crowny.interpreter.Interpreter;
import balas.crowny.interpreter.RegisterInterpreter;
import balas.crowny.interpreter.StackInterpreter;
import balas.crowny.syntax.Compiler;
import balas.crowny.syntax.Library;
import balas.crowny.value.World;
import balas.jit.backend.Backends;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * One way to run programs.
 *
 * @param report takes what is meant for standard error
 */
public record Crowny(World world, Library library, Options options, Consumer<String> report) {
  /** Room for the deepest calls on any tier. Only what is used is ever touched. */
  private static final long STACK_BYTES = 1L << 30;

  /** {@code onStack} chooses the stack interpreter, which has no JIT. */
  public record Options(boolean onStack, boolean dumpBytecode, JitOptions jit) {}

  public static boolean isSource(String path) {
    return path.endsWith(".han") || path.endsWith(".한선");
  }

  /** Returns the exit status. */
  public int run(String file, String text, JitStatistics statistics, Backends backends)
      throws InterruptedException {
    AtomicInteger status = new AtomicInteger(1);
    Runnable program = () -> status.set(runHere(file, text, statistics, backends));
    threads().start(program).join();
    return status.get();
  }

  /** Makes threads on which programs can run. */
  public static Thread.Builder.OfPlatform threads() {
    return Thread.ofPlatform().name("crowny").stackSize(STACK_BYTES);
  }

  /** As {@link #run}, for a caller that is on one of {@link #threads} already. */
  public int runHere(String file, String text, JitStatistics statistics, Backends backends) {
    try {
      Map<String, String> texts = new HashMap<>(Map.of(file, text));
      Library noting =
          statistics.journal == null ? library : path -> texts.computeIfAbsent(path, library::read);
      execute(Compiler.compile(file, text, noting), texts, statistics, backends);
      return 0;
    } catch (CrownyError error) {
      report.accept(error.getMessage() + "\n");
    } catch (OutOfMemoryError | StackOverflowError | ArithmeticException e) {
      report.accept(file + ": out of memory\n");
    } catch (UncheckedIOException e) {
      report.accept(file + ": " + e.getMessage() + "\n");
    }
    return 1;
  }

  private void execute(
      List<StackCode> program,
      Map<String, String> texts,
      JitStatistics statistics,
      Backends backends) {
    Interpreter interpreter =
        options.onStack
            ? new StackInterpreter(program, world)
            : statistics.journal == null
                ? new RegisterInterpreter(program, world)
                : WatchedInterpreter.of(program, world, statistics.journal, texts);
    if (interpreter instanceof RegisterInterpreter registers && options.jit.enabled()) {
      registers.attach(new CrownyJit(registers, options.jit, statistics, backends, report));
    }
    if (options.dumpBytecode) {
      report.accept(interpreter.disassemble());
    }
    try {
      interpreter.run();
    } finally {
      if (options.jit.statistics()) {
        report.accept(
            "vm: interpreted %d instructions of %d words of code\n%s"
                .formatted(interpreter.executed(), interpreter.words(), statistics.report()));
      }
    }
  }
}
