package balas.ruby.compiler;

import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Printer;
import balas.jit.opt.Pipeline;
import balas.jit.outline.Outlining;
import balas.jit.tiering.ExitHandler;
import balas.jit.tiering.Validity;
import balas.ruby.compiler.build.Compilation;
import balas.ruby.compiler.build.History;
import balas.ruby.compiler.build.Request;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.Deoptimizer;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.compiler.support.LoopEntry;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.TypedEntry;
import org.jspecify.annotations.Nullable;

/** The life of one piece of compiled code: built, emitted, installed, and at last discarded. */
final class CompiledUnit implements ExitHandler {
  private static final int MIN_BUDGET = 40;

  /** Longer code would hardly fit a JVM method, and is slow even to analyse. */
  private static final int MAX_BYTECODE_WORDS = 50_000;

  private final RubyJit jit;
  private final Request request;
  private final Body body;
  private final Progress progress;
  private final Validity validity = new Validity(this::uninstall);
  private int number;
  private long nanos;
  private volatile @Nullable Object installed;

  CompiledUnit(RubyJit jit, Request request, Progress progress) {
    this.jit = jit;
    this.request = request;
    this.body = request.body();
    this.progress = progress;
  }

  void compile() {
    if (jit.options.synchronous()) {
      number = jit.statistics.attempted(body + (request.isLoop() ? " at a loop" : ""));
    }
    boolean huge = body.code.instructions.length > MAX_BYTECODE_WORDS;
    if (huge) {
      jit.statistics.refused(body.toString(), "too large");
    }
    if (huge || number > jit.options.rationing().compilations()) {
      refuse();
      finish();
      return;
    }
    if (jit.stress != null) {
      jit.stress.watch(validity);
    }
    jit.queue.runAndWait(() -> contain(this::build));
  }

  /** Null if the code keeps to itself locals that others can by now see. */
  @Nullable LoopEntry loopEntry(Frame frame) {
    return request.sharedFrame() || !frame.captured ? (LoopEntry) installed : null;
  }

  private void build() {
    long start = System.nanoTime();
    Compilation compilation =
        Compilation.build(request, () -> validity.invalidate("argument types of " + body.label()));
    compilation.assumptions().forEach(validity::dependOn);
    nanos = System.nanoTime() - start;
    if (jit.options.synchronous()) {
      emit(compilation);
    } else {
      jit.queue.runLater(() -> contain(() -> emit(compilation)));
    }
  }

  private void emit(Compilation compilation) {
    long start = System.nanoTime();
    for (JvmBackend.Function function : compilation.functions()) {
      Pipeline.optimize(
          function.graph(), jit.options.paranoid(), jit.options.rationing().passesFor(number));
      if (jit.options.synchronous()) {
        jit.statistics.survey(function.graph());
      }
      if (jit.options.backends().asksForNative()) {
        Outlining.run(function.graph(), jit.backends(body.runtime));
      }
    }
    if (jit.options.dumpIr()) {
      body.runtime.report(Printer.print(compilation.functions().getFirst().graph()));
    }
    JvmBackend.Loaded loaded =
        JvmBackend.load(
            body.label(), compilation.superclass(), compilation.functions(), validity, this);
    body.runtime.compiledFrames.register(loaded.className(), loaded.positions());
    jit.statistics.compiled(request.isLoop(), loaded.size(), nanos + System.nanoTime() - start);
    validity.installIfValid(() -> install(loaded.instance()));
    finish();
  }

  /** A fault in the compiler leaves the body in the interpreter, and the program right. */
  private void contain(Runnable step) {
    try {
      step.run();
    } catch (JvmBackend.TooLarge tooLarge) {
      if (request.budget() > MIN_BUDGET) {
        progress.budget = request.budget() / 2;
        body.countdown = 0;
      } else {
        jit.statistics.refused(body.toString(), "too large");
        refuse();
      }
      finish();
    } catch (RuntimeException | Error fault) {
      jit.statistics.faulted(body.toString(), fault);
      refuse();
      finish();
    }
  }

  private void refuse() {
    if (request.isLoop()) {
      progress.loopsRefused = true;
    } else {
      progress.refused = true;
    }
  }

  private void finish() {
    if (request.isLoop()) {
      progress.compilingLoop = false;
    } else {
      progress.compiling = false;
    }
  }

  private void install(Object code) {
    installed = code;
    if (request.isLoop()) {
      progress.loops.put(request.loopHead(), this);
    } else {
      progress.current = this;
      body.entry = (TypedEntry) code;
    }
  }

  private void uninstall(String cause) {
    if (request.isLoop()) {
      progress.loops.remove(request.loopHead(), this);
    } else if (body.entry == installed) {
      body.entry = body.runtime.evaluator.interpreterEntry(body);
      progress.current = null;
    }
    progress.discards += body.runtime.tracing.active ? 0 : 1;
    jit.statistics.invalidated(cause);
  }

  @Override
  public Object resume(Object layout, Object cause, @Nullable Object[] values, Object context) {
    Bet bet = (Bet) cause;
    jit.statistics.exited(bet.reason(), bet.where());
    if (bet.reason().losesBet()) {
      History.of(bet.body()).lose(bet);
      validity.invalidate("a lost bet");
    }
    return Deoptimizer.resume((Context) context, (StateLayout) layout, values);
  }

  @Override
  public long toLong(Object result, Object context) {
    return Entry.longResult((Context) context, result);
  }

  @Override
  public double toDouble(Object result, Object context) {
    return Entry.doubleResult((Context) context, result);
  }
}
