package balas.ruby.core.regexp;

import balas.jit.tiering.JitOptions;
import balas.ruby.core.regexp.match.Match;
import balas.ruby.core.regexp.match.Searcher;
import balas.ruby.core.regexp.match.Searcher.Direction;
import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.util.LinkedHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compiles and runs the patterns of one runtime, which keeps it from their first use. */
final class RegexpEngine implements Match.Pause {
  static final double NO_TIMEOUT = 0;

  private static final int CACHED_PATTERNS = 256;

  /** For each call of the JIT's threshold. By default a pattern is interpreted for some 10 ms. */
  private static final long WORK_BEFORE_COMPILING = 2000;

  private record Key(StringLiteral text, int options) {}

  final RubyClass regexpClass;
  final Shape matchShape;
  final Shape frozenStringShape;
  final long patience;

  /** {@code Regexp.timeout}. */
  double timeoutNanos = NO_TIMEOUT;

  private final LinkedHashMap<Key, CompiledPattern> recent = new LinkedHashMap<>(16, 0.75f, true);

  /** The state of the search under way, or of the last one. */
  private Match match = new Match(this);

  private @Nullable Context searching;
  private @Nullable RubyString subject;
  private double ownTimeout;

  /** Set when the search first pauses: the subject as it was, and the time. */
  private @Nullable RubyString snapshot;

  private long pausedAt;

  private RegexpEngine(RubyRuntime runtime) {
    regexpClass = runtime.mainContext.core(CoreClass.REGEXP);
    matchShape = runtime.mainContext.core(CoreClass.MATCH_DATA).bareShape;
    frozenStringShape = runtime.classes.string.bareShape.frozen();
    JitOptions jit = runtime.options.jit();
    patience = jit.enabled() ? WORK_BEFORE_COMPILING * (jit.threshold() - 1L) : Long.MAX_VALUE;
  }

  static RegexpEngine of(Context ctx) {
    return ctx.runtime.service(RegexpEngine.class, RegexpEngine::new);
  }

  CompiledPattern compile(Context ctx, RubyString text, int options) throws InvalidPattern {
    Key key = new Key(new StringLiteral(text.toBytes(), text.encoding()), options);
    CompiledPattern pattern = recent.get(key);
    if (pattern == null) {
      pattern = new CompiledPattern(ctx, text, options);
      recent.put(key, pattern);
      if (recent.size() > CACHED_PATTERNS) {
        recent.pollFirstEntry();
      }
    }
    return pattern;
  }

  /**
   * The start and end of each group, -1 for those that took no part, or without {@code captures}
   * only of the whole; null if nothing matches. The pattern sees the text from {@code origin} on.
   */
  int @Nullable [] search(
      Context ctx,
      RubyRegexp regexp,
      RubyString text,
      int origin,
      int offset,
      Direction direction,
      boolean captures) {
    Searcher searcher = regexp.pattern(ctx).searcherFor(ctx, text);
    int base = text.start;
    searching = ctx;
    subject = text;
    snapshot = null;
    ownTimeout = regexp.timeoutNanos;
    Match state = match;
    boolean found =
        searcher.search(
            state,
            text.bytes(),
            base + origin,
            base + text.length,
            base + offset,
            direction,
            captures);
    subject = null;
    if (snapshot != null) {
      requireUnchanged(ctx, text, snapshot);
    }
    if (!found) {
      return null;
    }
    int[] offsets = new int[captures ? 2 * searcher.groupCount() : 2];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = Math.max(state.offset(i) - base, -1);
    }
    return offsets;
  }

  private void requireUnchanged(Context ctx, RubyString text, RubyString before) {
    snapshot = null;
    if (!text.contentEquals(before)) {
      throw ctx.errors.runtimeError("string modified");
    }
  }

  /**
   * Whatever runs meanwhile may search too, so the paused search takes its state out of the way.
   */
  @Override
  public void pause(Match paused) {
    Context ctx = Objects.requireNonNull(searching);
    RubyString text = Objects.requireNonNull(subject);
    double own = ownTimeout;
    double timeout = own != NO_TIMEOUT ? own : timeoutNanos;
    long now = ctx.runtime.host.monotonicNanos();
    long since = paused.pauses == 0 ? now : pausedAt;
    RubyString before = snapshot;
    match = new Match(this);
    if (timeout != NO_TIMEOUT && (double) (now - since) > timeout) {
      throw ctx.errors.raise("Regexp::TimeoutError", "regexp match timeout");
    } else if (ctx.interrupts.pending) {
      // With a copy to share them, a writer leaves the bytes that are being searched alone.
      before = before != null ? before : text.copy(ctx);
      ctx.poll();
    }
    match = paused;
    searching = ctx;
    subject = text;
    snapshot = before;
    ownTimeout = own;
    pausedAt = since;
  }
}
