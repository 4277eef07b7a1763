package balas.ruby.core.regexp;

import balas.ruby.core.regexp.match.Searcher.Direction;
import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.regexp.syntax.Pattern;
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
import org.jspecify.annotations.Nullable;

/** An instance of Regexp. */
public final class RubyRegexp extends RubyBasicObject implements Encoded {
  /** Null until it is initialized. */
  @Nullable CompiledPattern pattern;

  double timeoutNanos = RegexpEngine.NO_TIMEOUT;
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
      warn(ctx, compiled.warnings, source);
      pattern = compiled;
    } catch (InvalidPattern e) {
      warn(ctx, e.warnings, source);
      RubyString message = RubyString.of(ctx, e.reason + ": ");
      RubyString literal = RegexpText.literal(ctx, source, options & RegexpOptions.EMBEDDABLE);
      message.appendBytes(literal, 0, literal.length);
      throw ctx.errors.raise(onFault, message);
    }
  }

  private static void warn(Context ctx, List<Pattern.Warning> warnings, RubyString source) {
    for (Pattern.Warning warning : warnings) {
      String message = warning.message() + ": " + RegexpText.inOneLine(ctx, source);
      if (warning.verbose()) {
        Warnings.verbose(ctx, message);
      } else {
        Warnings.warn(ctx, message);
      }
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
    return engine(ctx).search(ctx, this, subject, 0, offset, direction, true);
  }

  boolean matches(Context ctx, RubyString subject, int offset) {
    return engine(ctx).search(ctx, this, subject, 0, offset, Direction.FORWARD, false) != null;
  }

  /**
   * The start and end of each group of a match at or after {@code offset}, or null. The pattern
   * sees the subject as if it began at {@code origin}.
   */
  public int @Nullable [] scan(
      Context ctx, RubyString subject, int origin, int offset, boolean anchored) {
    Direction direction = anchored ? Direction.ANCHORED : Direction.FORWARD;
    return engine(ctx).search(ctx, this, subject, origin, offset, direction, true);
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
