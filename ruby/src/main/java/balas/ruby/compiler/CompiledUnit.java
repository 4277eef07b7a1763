package balas.ruby.compiler;

import balas.jit.backend.jvm.Effort;
import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Graph;
import balas.jit.ir.Printer;
import balas.jit.opt.Pipeline;
import balas.jit.outline.Outlining;
import balas.jit.tiering.BackendOptions.Choice;
import balas.jit.tiering.CodeLog;
import balas.jit.tiering.ExitHandler;
import balas.jit.tiering.ExitReason;
import balas.jit.tiering.Rationing;
import balas.jit.tiering.Validity;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.Deoptimizer;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.compiler.explain.Decisions;
import balas.ruby.compiler.explain.Exits;
import balas.ruby.compiler.explain.Places;
import balas.ruby.compiler.explain.TypesSeen;
import balas.ruby.compiler.graph.Compilation;
import balas.ruby.compiler.graph.History;
import balas.ruby.compiler.graph.Request;
import balas.ruby.compiler.support.LoopEntry;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.TypedEntry;
import org.jspecify.annotations.Nullable;

/** The life of one piece of compiled code: built, emitted, installed, and at last discarded. */
final class CompiledUnit implements ExitHandler {
  private static final int MIN_WHOLE_BUDGET = Progress.FIRST_BUDGET / 4;
  private static final int MIN_PIECE_BUDGET = 40;

  /** Longer code would hardly fit a JVM method, and is slow even to analyse. */
  private static final int MAX_BYTECODE_WORDS = 50_000;

  /**
   * An exit takes microseconds and a compilation milliseconds, which many exits can teach at once.
   */
  private static final int EXITS_BORNE = 8;

  private static final String SUPERSEDED = "a fully optimized version took its place";

  private final RubyJit jit;
  private final Request request;
  private final Body body;
  private final Progress progress;
  private final CodeLog log;
  private final Validity validity = new Validity(this::uninstall);
  private int number;
  private long nanos;
  private int lostBets;
  private volatile @Nullable Object installed;

  CompiledUnit(RubyJit jit, Request request, Progress progress) {
    this.jit = jit;
    this.request = request;
    this.body = request.body();
    this.progress = progress;
    this.log =
        new CodeLog(
            jit.statistics,
            Places.of(body),
            request.isLoop() ? Places.at(body, request.loopHead()) : null);
  }

  void compile() {
    if (jit.options.synchronous()) {
      number = jit.statistics.attempted(body + (request.isLoop() ? " at a loop" : ""));
    }
    boolean huge = body.code.instructions.length > MAX_BYTECODE_WORDS;
    if (huge) {
      log.refused("too large");
    }
    Rationing rationing = jit.options.rationing();
    if (huge || number > rationing.compilations() || !rationing.admits(body)) {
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
        Compilation.build(
            request,
            () ->
                validity.invalidate("`" + body.label() + "` was given an argument of a new type"));
    compilation.assumptions().forEach(validity::dependOn);
    nanos = System.nanoTime() - start;
    if (log.version != null) {
      Decisions.tell(log.version, body, compilation.remarks());
    }
    if (jit.options.dumpIr()) {
      body.runtime.report(TypesSeen.listing(body));
    }
    if (jit.options.synchronous()) {
      emit(compilation);
    } else {
      jit.queue.runLater(() -> contain(() -> emit(compilation)));
    }
  }

  private void emit(Compilation compilation) {
    Graph main = compilation.functions().getFirst().graph();
    log.built(main);
    long start = System.nanoTime();
    for (JvmBackend.Function function : compilation.functions()) {
      Pipeline.optimize(
          function.graph(), jit.options.paranoid(), jit.options.rationing().passesFor(number));
      if (jit.options.backends().asksForNative()) {
        Outlining.run(function.graph(), jit.backends(body.runtime), log);
      } else if (request.isLoop() && jit.options.backends().choice() == Choice.AUTO) {
        Outlining.offer(function.graph(), () -> jit.backends(body.runtime), log);
      }
      if (jit.options.synchronous()) {
        jit.statistics.survey(function.graph());
      }
    }
    if (jit.options.dumpIr()) {
      body.runtime.report(Printer.print(main));
    }
    JvmBackend.Loaded loaded =
        JvmBackend.load(
            body.label(),
            compilation.superclass(),
            compilation.functions(),
            request.effort(),
            validity,
            this);
    if (jit.options.backends().dump().contains(Choice.JVM)) {
      body.runtime.report(loaded.listing());
    }
    body.runtime.compiledFrames.register(loaded.className(), loaded.positions());
    loaded.tell(log, nanos + System.nanoTime() - start);
    log.optimized(main);
    if (log.version != null) {
      Decisions.tellAllocations(log.version, compilation.remarks(), main);
    }
    publish(loaded);
  }

  private void publish(JvmBackend.Loaded loaded) {
    ExitPath.load();
    if (request.effort() == Effort.QUICK) {
      loaded.prime();
    }
    CompiledUnit earlier = request.isLoop() ? null : progress.current;
    if (validity.installIfValid(() -> install(loaded.instance())) && earlier != null) {
      earlier.validity.invalidate(SUPERSEDED);
    }
    finish();
  }

  /** A fault in the compiler leaves the body in the interpreter, and the program right. */
  private void contain(Runnable step) {
    try {
      step.run();
    } catch (JvmBackend.TooLarge tooLarge) {
      body.countdown = 0;
      if (request.budget() > (request.piece() ? MIN_PIECE_BUDGET : MIN_WHOLE_BUDGET)) {
        log.note("It came out too large for the JVM, and is to be built again with less inlining.");
        progress.budget = request.budget() / 2;
      } else if (!request.piece()) {
        log.note("It came out too large for the JVM, and is to be compiled in pieces.");
        progress.budget = Progress.FIRST_BUDGET;
        progress.inPieces = true;
      } else {
        log.refused("too large");
        refuse();
      }
      finish();
    } catch (RuntimeException | Error fault) {
      log.faulted(fault);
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
      // Quick code that is still on a stack must not ask for its replacement again.
      History.of(body).fuel = request.effort() == Effort.FULL ? 0 : jit.quickFuel();
      progress.current = this;
      body.entry = (TypedEntry) code;
    }
  }

  private void uninstall(String cause) {
    if (request.isLoop()) {
      progress.loops.remove(request.loopHead(), this);
    } else if (body.entry == installed) {
      body.entry = body.interpreterEntry;
      body.countdown = jit.countdown();
      progress.current = null;
    }
    progress.discards += body.runtime.tracing.active || cause.equals(SUPERSEDED) ? 0 : 1;
    log.discarded(
        cause,
        log.isRead() && !cause.equals(ExitReason.LOST_BET) ? Places.current(body.runtime) : null);
  }

  @Override
  public Object resume(Object layout, Object cause, @Nullable Object[] values, Object context) {
    Bet bet = (Bet) cause;
    log.exited(
        bet.reason(),
        Places.ofExit(bet, (StateLayout) layout),
        log.version == null ? null : Exits.explain(bet));
    if (bet.reason().losesBet()) {
      History.of(bet.body()).lose(bet);
      if (++lostBets >= EXITS_BORNE || request.isLoop() || jit.options.synchronous()) {
        validity.invalidate(ExitReason.LOST_BET);
      }
    } else if (bet.reason() == ExitReason.HOT) {
      jit.promote((Context) context, body);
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
