package balas.ruby.boot;

import balas.jit.journal.Journal;
import balas.jit.tiering.JitStatistics;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.capi.Extensions;
import balas.ruby.compiler.RubyJit;
import balas.ruby.compiler.explain.Watch;
import balas.ruby.core.CoreLibrary;
import balas.ruby.core.kernel.Features;
import balas.ruby.core.memory.HeapKeeper;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Termination;
import balas.ruby.host.Host;
import balas.ruby.interpreter.Interpretation;
import balas.ruby.interpreter.Tier;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.StandardLibrary;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A booted runtime, and the way to run a program in it. */
public final class Engine {
  public static final long MAIN_STACK_BYTES = 64L << 20;

  public final RubyRuntime runtime;
  public final JitStatistics statistics;
  private final Tier tier;

  public Engine(Host host, RuntimeOptions options) {
    this(host, options, null);
  }

  private Engine(Host host, RuntimeOptions options, @Nullable Journal journal) {
    statistics = new JitStatistics(journal);
    tier = options.jit().enabled() ? new RubyJit(options.jit(), statistics) : Tier.NONE;
    runtime = CoreLibrary.boot(host, options, booting -> new Interpretation(booting, tier));
    StandardLibrary.install(runtime);
    Features.of(runtime).extensions = new Extensions();
    if (journal != null) {
      Watch.start(runtime, journal);
    }
  }

  /**
   * Boots a runtime on a thread of its own and runs the program to its end, {@code at_exit} blocks
   * and error report included. Returns the exit status.
   */
  public static int execute(Host host, RuntimeOptions options, Program program)
      throws InterruptedException {
    Execution execution = new Execution(host, options, program);
    Thread thread = new Thread(null, execution, "balas-main", MAIN_STACK_BYTES);
    thread.start();
    thread.join();
    return execution.status;
  }

  /** Runs source as the main script on the calling thread, and returns its value. */
  public Object run(Source source) {
    Context ctx = runtime.mainContext;
    return runMain(runtime.evaluator.load(ctx, source, ParseOptions.main()));
  }

  private Object runMain(TranslatedSource script) {
    Context ctx = runtime.mainContext;
    return runtime.evaluator.runMain(ctx, script, (RubyBinding) ctx.constant("TOPLEVEL_BINDING"));
  }

  /** Runs the program on the calling thread, as {@link #execute} does. */
  public int runToExit(Program program) {
    Context ctx = runtime.mainContext;
    RubyException failure = null;
    runtime.hints.belongTo(nameOf(program.script));
    try {
      TranslatedSource script = new Startup(ctx, program).prepare();
      if (program.checkOnly) {
        ctx.send(ctx.constant("STDOUT"), "puts", RubyString.of(ctx, "Syntax OK"));
      } else {
        runMain(script);
        if (program.sequel != null) {
          program.sequel.accept(ctx);
        }
      }
    } catch (RuntimeException | Error thrown) {
      if (Termination.atBottom(ctx, thrown) instanceof RaiseException raised) {
        failure = raised.exception;
      }
    }
    int status = ExitHooks.finish(ctx, failure);
    runtime.hints.save();
    if (runtime.options.jit().statistics()) {
      runtime.report(statistics.report());
    }
    return status;
  }

  /** What tells one program from another. Two may share a name, at some cost in time. */
  private String nameOf(Source script) {
    String file =
        script.path().equals("-e") ? "-e" + Arrays.hashCode(script.bytes()) : script.path();
    return runtime.host.workingFolder() + "/" + file;
  }

  /** Ends the compiler's threads. The runtime must run no more code. */
  public void closeCompiler() {
    if (tier instanceof RubyJit jit) {
      jit.close();
    }
  }

  private static final class Execution implements Runnable {
    private final Host host;
    private final RuntimeOptions options;
    private final Program program;
    private int status = 1;

    Execution(Host host, RuntimeOptions options, Program program) {
      this.host = host;
      this.options = options;
      this.program = program;
    }

    @Override
    public void run() {
      Engine engine = new Engine(host, options, program.journal);
      if (host.posix().ownsProcess()) {
        HeapKeeper.start(engine.runtime);
      }
      status = engine.runToExit(program);
    }
  }
}
