package balas.ruby.compiler;

import balas.jit.backend.Backends;
import balas.jit.backend.jvm.Effort;
import balas.jit.tiering.CompileQueue;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import balas.jit.tiering.Stress;
import balas.ruby.bytecode.Code;
import balas.ruby.compiler.graph.History;
import balas.ruby.compiler.graph.Request;
import balas.ruby.compiler.support.LoopEntry;
import balas.ruby.interpreter.Detours;
import balas.ruby.interpreter.SharedMethods;
import balas.ruby.interpreter.Tier;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import org.jspecify.annotations.Nullable;

/** A runtime's compiler, as the interpreter sees it. */
public final class RubyJit implements Tier {
  /**
   * After so many discards a body bets warily, then compiles everything, then stays interpreted.
   */
  private static final int WARY_AFTER = 12;

  private static final int EXHAUSTIVE_AFTER = 30;
  private static final int GIVE_UP_AFTER = 100;

  /** In a large program, a body gets quick code after so many calls. */
  private static final int QUICK_THRESHOLD = 125;

  /** About as many calls and turns as it takes for HotSpot's optimizer to repay its own time. */
  private static final int QUICK_FUEL = 100_000;

  /** Inlining more makes quick code no faster, and it is compiled later and takes more memory. */
  private static final int QUICK_BUDGET = 200;

  private static final int STRESSED_FUEL = 40;

  private static final int MAX_LOOP_MISSES = 8;

  /** A piece is compiled once frames have come to its start so often. */
  private static final int PIECE_THRESHOLD = 20;

  /** A piece leaves more locals than this in the frame, rather than load them all. */
  private static final int MAX_PIECE_LOCALS = 24;

  final JitOptions options;
  final JitStatistics statistics;
  final @Nullable Stress stress;
  final CompileQueue queue = new CompileQueue();
  private @Nullable Backends backends;
  private final Thrift thrift = new Thrift();
  private final long started = System.nanoTime();
  private final SourcePlaces places = new SourcePlaces();

  public RubyJit(JitOptions options, JitStatistics statistics) {
    this.options = options;
    this.statistics = statistics;
    this.stress =
        options.stressSeed().isPresent() ? new Stress(options.stressSeed().getAsLong()) : null;
  }

  /** Ends the compiler's threads. The runtime must run no more code. */
  public void close() {
    queue.close();
  }

  synchronized Backends backends(RubyRuntime runtime) {
    if (backends == null) {
      backends = new Backends(options.backends(), runtime::report);
    }
    return backends;
  }

  @Override
  public int firstCountdown(Body body) {
    if (places.adds(body.code.origin.path(), body.code.origin.line())) {
      thrift.countBody();
    }
    return countdown();
  }

  int countdown() {
    return (int) Math.min(Integer.MAX_VALUE, (long) callsPerAlarm() * CALL_WEIGHT);
  }

  private int callsPerAlarm() {
    return isThrifty() && thrift.isLargeProgram() ? QUICK_THRESHOLD : options.threshold();
  }

  /** Under stress all code starts quick, and is soon promoted, so that tests see both kinds. */
  private boolean startsQuick() {
    return stress != null || (!options.forced() && thrift.isLargeProgram());
  }

  int quickFuel() {
    return stress != null ? STRESSED_FUEL : QUICK_FUEL;
  }

  /** Has the body's quick code replaced. That runs on meanwhile. */
  void promote(Context ctx, Body body) {
    Progress progress = Progress.of(body);
    History.of(body).promoted = true;
    History.of(body).fuel = quickFuel() / 8;
    if (!progress.refused && !progress.inPieces) {
      compileIfFree(ctx, body, progress);
    }
  }

  @Override
  public int loopPatience() {
    return options.forced()
        ? 1
        : (int) Math.min(Integer.MAX_VALUE, 2L * options.threshold() * CALL_WEIGHT);
  }

  @Override
  public void hotBody(Context ctx, Body body) {
    Progress progress = Progress.of(body);
    body.countdown = countdown();
    if (progress.refused || progress.discards > GIVE_UP_AFTER) {
      body.countdown = Integer.MAX_VALUE;
    } else if (!isWorthCompiling(ctx, progress, callsPerAlarm())) {
      return;
    } else if (progress.inPieces) {
      body.countdown = Integer.MAX_VALUE;
      body.loopPatience = 0;
      Detours.offerAtStart(body);
    } else if (!options.forced() && SharedMethods.splitIfMixed(body)) {
      progress.deferred = true;
    } else if (!progress.deferred && !options.forced() && warmCaller(body)) {
      progress.deferred = true;
    } else {
      compileIfFree(ctx, body, progress);
    }
  }

  private void compileIfFree(Context ctx, Body body, Progress progress) {
    if (!progress.compiling && !queue.isBusy() && ctx.runtime.invalidation.untraced().isValid()) {
      progress.compiling = true;
      new CompiledUnit(this, request(body, progress, -1, false), progress).compile();
    }
  }

  @Override
  public @Nullable Object hotLoop(Context ctx, Frame frame) {
    Progress progress = Progress.of(frame.body);
    if (progress.inPieces) {
      return runPieces(ctx, frame, progress);
    } else if (entryFor(frame, progress) == null
        && isWorthCompiling(ctx, progress, options.threshold())
        && ctx.runtime.invalidation.untraced().isValid()
        && wantsLoop(progress)) {
      warmCaller(frame.body);
      progress.compilingLoop = true;
      progress.loopMisses = 0;
      new CompiledUnit(this, request(frame.body, progress, frame.pc, frame.captured), progress)
          .compile();
    }
    LoopEntry entry = entryFor(frame, progress);
    if (entry == null) {
      return null;
    }
    frame.replaced = true;
    return entry.enter(ctx, frame);
  }

  private boolean isWorthCompiling(Context ctx, Progress progress, int calls) {
    progress.warmth += calls;
    if (ctx.runtime.serves) {
      thrift.countServing(calls);
    }
    return !isThrifty() || thrift.allows(calls, progress.warmth, System.nanoTime() - started);
  }

  private boolean isThrifty() {
    return !options.synchronous() && options.threshold() == JitOptions.DEFAULT_THRESHOLD;
  }

  private @Nullable Object runPieces(Context ctx, Frame frame, Progress progress) {
    frame.body.loopPatience = 0;
    Object result = null;
    do {
      LoopEntry piece = pieceFor(ctx, frame, progress);
      if (piece == null) {
        break;
      }
      frame.replaced = true;
      result = piece.enter(ctx, frame);
    } while (result == LoopEntry.NEXT_PIECE && !ctx.runtime.interrupts.pending);
    return result;
  }

  private @Nullable LoopEntry pieceFor(Context ctx, Frame frame, Progress progress) {
    LoopEntry piece = entryFor(frame, progress);
    if (piece != null
        || progress.compilingLoop
        || progress.loopsRefused
        || progress.discards > GIVE_UP_AFTER
        || !ctx.runtime.invalidation.untraced().isValid()
        || progress.arrivals.merge(frame.pc, 1, Integer::sum)
            < Math.min(PIECE_THRESHOLD, options.threshold())) {
      return piece;
    }
    progress.arrivals.remove(frame.pc);
    progress.compilingLoop = true;
    boolean shared = frame.captured || frame.body.code.localNames.size() > MAX_PIECE_LOCALS;
    new CompiledUnit(this, request(frame.body, progress, frame.pc, shared), progress).compile();
    return entryFor(frame, progress);
  }

  private static @Nullable LoopEntry entryFor(Frame frame, Progress progress) {
    CompiledUnit unit = progress.loops.get(frame.pc);
    return unit == null ? null : unit.loopEntry(frame);
  }

  /** One entry usually serves all the loops of a nest, so another must prove its worth. */
  private boolean wantsLoop(Progress progress) {
    return !progress.compilingLoop
        && !progress.loopsRefused
        && progress.discards <= GIVE_UP_AFTER
        && (progress.loops.isEmpty()
            || options.forced()
            || ++progress.loopMisses > MAX_LOOP_MISSES);
  }

  /** A block or an iterator is best compiled as part of the code that it serves. */
  private static boolean warmCaller(Body body) {
    Body caller =
        body.outer != null ? body.outer : body.method == null ? null : body.method.splitFor();
    if (caller == null
        || (caller.code.kind != Code.Kind.METHOD && caller.code.kind != Code.Kind.BLOCK)) {
      return false;
    }
    caller.countdown = Math.min(caller.countdown, 0);
    Progress.of(caller).warmth = Math.max(Progress.of(caller).warmth, Progress.of(body).warmth);
    return true;
  }

  private Request request(Body body, Progress progress, int loopHead, boolean sharedFrame) {
    boolean quick = loopHead < 0 && !History.of(body).promoted && startsQuick();
    boolean exhaustive = options.forced() || progress.discards > EXHAUSTIVE_AFTER;
    return new Request(
        body,
        loopHead,
        progress.inPieces && loopHead >= 0,
        sharedFrame,
        quick ? Math.min(progress.budget, QUICK_BUDGET) : progress.budget,
        exhaustive,
        quick || progress.discards > WARY_AFTER,
        statistics.journal != null,
        quick ? Effort.QUICK : History.of(body).promoted ? Effort.PROMOTED : Effort.FULL,
        stress);
  }
}
