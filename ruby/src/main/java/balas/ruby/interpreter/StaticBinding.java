package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a call's operands map to a body's parameters, when the source alone settles that. Such a call
 * needs no hash for its keywords.
 */
public final class StaticBinding {
  /** In {@link #sources}: an optional parameter that is not given. */
  public static final int ABSENT = -1;

  /** A block's parameter that is left over, and so nil. */
  public static final int PADDED = -2;

  /** The rest parameter, which takes the operands from {@link #restFrom} up to {@link #restTo}. */
  public static final int REST = -3;

  /** The keyword rest parameter, for which nothing is left. */
  public static final int NO_KEYWORDS = -4;

  /** For each parameter, the index of its operand or one of the marks. */
  public final int[] sources;

  public final int restFrom;
  public final int restTo;

  private StaticBinding(int[] sources, int restFrom, int restTo) {
    this.sources = sources;
    this.restFrom = restFrom;
    this.restTo = restTo;
  }

  /**
   * Null if the call is an error or needs the general binder. Knows nothing of spreading arrays.
   */
  public static @Nullable StaticBinding of(
      Parameters parameters, int operandCount, List<RubySymbol> keywords, boolean strict) {
    int given = operandCount - keywords.size();
    int minimum = parameters.required + parameters.post;
    if ((strict
        && (given < minimum || (!parameters.rest && given > minimum + parameters.optional)))) {
      return null;
    }
    int[] sources = new int[parameters.count];
    int next = 0;
    int slot = 0;
    for (int i = 0; i < parameters.required; i++) {
      sources[slot++] = next < given ? next++ : PADDED;
    }
    for (int i = 0; i < parameters.optional; i++) {
      sources[slot++] = next < given - parameters.post ? next++ : ABSENT;
    }
    int restFrom = next;
    if (parameters.rest) {
      sources[slot++] = REST;
      next = Math.max(next, given - parameters.post);
    }
    int restTo = next;
    for (int i = 0; i < parameters.post; i++) {
      sources[slot++] = next < given ? next++ : PADDED;
    }
    int matched = 0;
    for (Parameters.Keyword keyword : parameters.keywords) {
      int index = keywords.indexOf(keyword.name());
      if (index < 0 && keyword.required()) {
        return null;
      }
      matched += index < 0 ? 0 : 1;
      sources[slot++] = index < 0 ? ABSENT : given + index;
    }
    if (parameters.collectsKeywords()) {
      sources[slot] = NO_KEYWORDS;
    }
    return matched == keywords.size() ? new StaticBinding(sources, restFrom, restTo) : null;
  }

  @Nullable Object[] bind(Context ctx, Object[] operands) {
    @Nullable Object[] bound = new Object[sources.length];
    for (int i = 0; i < sources.length; i++) {
      bound[i] =
          switch (sources[i]) {
            case ABSENT -> null;
            case PADDED -> NIL;
            case NO_KEYWORDS -> RubyHash.create(ctx);
            case REST -> RubyArray.ofObjects(ctx, Arrays.copyOfRange(operands, restFrom, restTo));
            default -> operands[sources[i]];
          };
    }
    return bound;
  }
}
