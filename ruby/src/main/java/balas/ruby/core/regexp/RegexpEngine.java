package balas.ruby.core.regexp;

import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Interrupts;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.util.LinkedHashMap;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.jspecify.annotations.Nullable;

/** Compiles and runs the patterns of one runtime, which keeps it from their first use. */
final class RegexpEngine implements Runnable {
  static final long NO_TIMEOUT = 0;

  private static final int CACHED_PATTERNS = 256;
  private static final long FIRST_SLICE_NANOS = 50_000_000;

  /** Where a match may start, relative to the offset given. */
  enum Direction {
    FORWARD,
    BACKWARD,
    ANCHORED
  }

  private record Key(StringLiteral text, int options) {}

  final RubyClass regexpClass;
  final Shape matchShape;
  final Shape frozenStringShape;

  /** {@code Regexp.timeout}. */
  long timeoutNanos = NO_TIMEOUT;

  private final LinkedHashMap<Key, CompiledPattern> recent = new LinkedHashMap<>(16, 0.75f, true);

  /** A matcher, and what it is bound to. */
  @SuppressWarnings("ArrayRecordComponent") // The array is compared by identity.
  private record Binding(Matcher matcher, Regex program, byte[] bytes, int start, int length) {}

  private @Nullable Binding latest;

  /** The match that runs in a slice. Only a stop cuts that short, or it might never finish. */
  private volatile @Nullable Matcher sliced;

  private final Interrupts interrupts;

  private RegexpEngine(RubyRuntime runtime) {
    regexpClass = (RubyClass) runtime.classes.named("Regexp");
    matchShape = ((RubyClass) runtime.classes.named("MatchData")).bareShape;
    frozenStringShape = runtime.classes.string.bareShape.frozen();
    interrupts = runtime.interrupts;
    interrupts.setLongOperationStopper(this);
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

  /** The start and end of each group, -1 for those that took no part; null if nothing matches. */
  int @Nullable [] search(
      Context ctx,
      Regex program,
      long ownTimeout,
      RubyString subject,
      int offset,
      Direction direction) {
    long timeout = ownTimeout != NO_TIMEOUT ? ownTimeout : timeoutNanos;
    if (timeout == NO_TIMEOUT) {
      Matcher matcher = matcherFor(program, subject);
      int result;
      if (ctx.runtime.interrupts.pending) {
        result = Matcher.INTERRUPTED;
      } else if (direction == Direction.ANCHORED) {
        result = matcher.match(subject.start + offset, subject.start + subject.length, Option.NONE);
      } else {
        result = run(matcher, subject, offset, direction);
      }
      if (result != Matcher.INTERRUPTED) {
        return result < 0 ? null : offsets(matcher);
      }
      latest = null;
    }
    return searchInSlices(ctx, program, timeout, subject, offset, direction);
  }

  /** A matcher is costly to make, so the searches of a loop such as {@code gsub} share one. */
  private Matcher matcherFor(Regex program, RubyString subject) {
    Binding binding = latest;
    if (binding == null
        || binding.program() != program
        || binding.bytes() != subject.bytes
        || binding.start() != subject.start
        || binding.length() != subject.length) {
      Matcher matcher =
          program.matcher(subject.bytes, subject.start, subject.start + subject.length);
      binding = new Binding(matcher, program, subject.bytes, subject.start, subject.length);
      latest = binding;
    }
    return binding.matcher();
  }

  /** Stops the match under way, so that it can poll. Called from any thread. */
  @Override
  public void run() {
    Binding running = latest;
    if (running != null) {
      running.matcher().interrupt();
    }
    Matcher patient = sliced;
    if (patient != null && interrupts.isStopping()) {
      patient.interrupt();
    }
  }

  /** joni cannot resume, so each try starts afresh with twice the time, and polls come between. */
  private int @Nullable [] searchInSlices(
      Context ctx,
      Regex program,
      long timeout,
      RubyString subject,
      int offset,
      Direction direction) {
    RubyString text = subject.copy(ctx);
    long slice = timeout == NO_TIMEOUT ? FIRST_SLICE_NANOS : timeout;
    for (; ; slice *= 2) {
      ctx.poll();
      Matcher matcher = program.matcher(text.bytes, text.start, text.start + text.length, slice);
      sliced = matcher;
      ctx.checkStop();
      int result = run(matcher, text, offset, direction);
      sliced = null;
      ctx.checkStop();
      if (result != Matcher.INTERRUPTED) {
        boolean untouched =
            subject.bytes == text.bytes
                && subject.start == text.start
                && subject.length == text.length;
        if (!untouched && !subject.contentEquals(text)) {
          throw ctx.errors.runtimeError("string modified");
        }
        return result < 0 ? null : offsets(matcher);
      } else if (timeout != NO_TIMEOUT) {
        throw ctx.errors.raise("Regexp::TimeoutError", "regexp match timeout");
      }
    }
  }

  private static int run(Matcher matcher, RubyString subject, int offset, Direction direction) {
    int limit =
        direction == Direction.FORWARD
            ? subject.length
            : direction == Direction.BACKWARD ? 0 : offset;
    int from = subject.start + offset;
    int result = matcher.search(from, subject.start + limit, Option.NONE);
    if (result == Matcher.FAILED && limit > offset && subject.byteAt(limit - 1) >= 0x80) {
      // After a wide last character, joni gives up too soon on a pattern like /x?\z/.
      return matcher.search(from, subject.start + limit, subject.start + limit, Option.NONE);
    }
    return result;
  }

  private static int[] offsets(Matcher matcher) {
    Region region = matcher.getRegion();
    if (region == null) {
      return new int[] {matcher.getBegin(), matcher.getEnd()};
    }
    int[] offsets = new int[2 * region.getNumRegs()];
    for (int group = 0; group < region.getNumRegs(); group++) {
      offsets[2 * group] = region.getBeg(group);
      offsets[2 * group + 1] = region.getEnd(group);
    }
    return offsets;
  }
}
