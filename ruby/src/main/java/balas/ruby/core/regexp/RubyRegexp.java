package balas.ruby.core.regexp;

import balas.ruby.core.regexp.RegexpEngine.Direction;
import balas.ruby.core.regexp.quick.QuickMatcher;
import balas.ruby.core.string.encoding.Encoded;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.Map;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.joni.Regex;
import org.jspecify.annotations.Nullable;

/** An instance of Regexp. */
public final class RubyRegexp extends RubyBasicObject implements Encoded {
  /** Null until it is initialized. */
  @Nullable CompiledPattern pattern;

  long timeoutNanos = RegexpEngine.NO_TIMEOUT;
  private @Nullable RegexpEngine engine;

  RubyRegexp(Shape shape) {
    super(shape);
  }

  /** As {@code Regexp.new}, with bits of {@link RegexpOptions}. */
  public static RubyRegexp of(Context ctx, RubyString source, int options) {
    RubyRegexp regexp = new RubyRegexp(RegexpEngine.of(ctx).regexpClass.bareShape);
    regexp.initialize(ctx, source, options);
    return regexp;
  }

  public void initialize(Context ctx, RubyString source, int options) {
    initialize(ctx, source, options, ErrorClass.REGEXP_ERROR);
  }

  void initialize(Context ctx, RubyString source, int options, ErrorClass onFault) {
    checkFrozen(ctx);
    if (pattern != null) {
      throw ctx.errors.typeError("already initialized regexp");
    }
    try {
      CompiledPattern compiled = engine(ctx).compile(ctx, source, options & RegexpOptions.ALL);
      for (String warning : List.copyOf(compiled.warnings)) {
        warn(ctx, warning + ": " + RegexpText.literal(ctx, source, 0));
      }
      pattern = compiled;
    } catch (InvalidPattern e) {
      RubyString message = RubyString.of(ctx, e.reason + ": ");
      RubyString literal = RegexpText.literal(ctx, source, options & RegexpOptions.EMBEDDABLE);
      message.appendBytes(literal, 0, literal.length);
      throw ctx.errors.raise(onFault, message);
    }
  }

  private static void warn(Context ctx, String message) {
    if (message.startsWith("character class has duplicated range")
        || message.startsWith("Unknown escape")) {
      Warnings.verbose(ctx, message);
    } else {
      Warnings.warn(ctx, message);
    }
  }

  /** Frozen, and in the regexp's encoding. */
  public RubyString source(Context ctx) {
    return pattern(ctx).source;
  }

  public int options(Context ctx) {
    return pattern(ctx).options;
  }

  /** US-ASCII unless the regexp is tied to an encoding; binary before it is initialized. */
  @Override
  public Encoding encoding() {
    return pattern == null ? ASCIIEncoding.INSTANCE : pattern.encoding();
  }

  /** The first match that starts at or after {@code offset}. */
  public @Nullable RubyMatchData match(Context ctx, RubyString subject, int offset) {
    return match(ctx, subject, offset, Direction.FORWARD);
  }

  /** The match that starts exactly at {@code offset}. */
  public @Nullable RubyMatchData matchAt(Context ctx, RubyString subject, int offset) {
    return match(ctx, subject, offset, Direction.ANCHORED);
  }

  @Nullable RubyMatchData match(Context ctx, RubyString subject, int offset, Direction direction) {
    int[] offsets = search(ctx, subject, offset, direction);
    return offsets == null ? null : new RubyMatchData(engine(ctx), this, subject, offsets);
  }

  int @Nullable [] search(Context ctx, RubyString subject, int offset, Direction direction) {
    return search(ctx, subject, 0, offset, direction);
  }

  /**
   * The start and end of each group of a match at or after {@code offset}, or null. The pattern
   * sees the subject as if it began at {@code origin}.
   */
  public int @Nullable [] scan(
      Context ctx, RubyString subject, int origin, int offset, boolean anchored) {
    return search(ctx, subject, origin, offset, anchored ? Direction.ANCHORED : Direction.FORWARD);
  }

  private int @Nullable [] search(
      Context ctx, RubyString subject, int origin, int offset, Direction direction) {
    Program program = pattern(ctx).programFor(ctx, subject);
    QuickMatcher quick = direction == Direction.BACKWARD ? null : program.quick();
    if (quick != null) {
      int from = subject.start + offset;
      int end = subject.start + subject.length;
      int result =
          quick.search(
              subject.bytes,
              subject.start + origin,
              end,
              from,
              direction == Direction.ANCHORED ? from : end);
      if (result != QuickMatcher.GAVE_UP) {
        return result < 0 ? null : quick.offsets(subject.start);
      }
      program.noteGivingUp();
    }
    return searchByJoni(ctx, program.joni(), subject, origin, offset, direction);
  }

  private int @Nullable [] searchByJoni(
      Context ctx, Regex program, RubyString subject, int origin, int offset, Direction direction) {
    RubyString view =
        new RubyString(
            subject.shape,
            subject.bytes,
            subject.start + origin,
            subject.length - origin,
            subject.encoding());
    int[] offsets =
        engine(ctx).search(ctx, program, timeoutNanos, view, offset - origin, direction);
    for (int i = 0; offsets != null && i < offsets.length; i++) {
      offsets[i] += offsets[i] < 0 ? 0 : origin;
    }
    return offsets;
  }

  /** The numbers of the groups with each name, in order of first appearance. */
  public Map<RubySymbol, int[]> groupsByName(Context ctx) {
    return pattern(ctx).groupsByName();
  }

  CompiledPattern pattern(Context ctx) {
    if (pattern == null) {
      throw ctx.errors.typeError("uninitialized Regexp");
    }
    return pattern;
  }

  RegexpEngine engine(Context ctx) {
    if (engine == null) {
      engine = RegexpEngine.of(ctx);
    }
    return engine;
  }
}
