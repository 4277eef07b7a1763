package balas.ruby.bytecode;

import balas.ruby.literal.RubySymbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parameter list of a method or block. Each parameter has a register, in the order required,
 * optional, rest, post, keywords, keyword rest. The caller binds arguments to them, and leaves null
 * in an optional one that was not given, for the callee's own code to fill in.
 */
public final class Parameters {
  /** One entry of {@code Method#parameters}: a kind such as "req" or "keyrest", and a name. */
  public record Description(String kind, @Nullable RubySymbol name) {}

  /** A keyword parameter. */
  public record Keyword(RubySymbol name, boolean required) {}

  /** What becomes of keywords that no parameter names. */
  public enum OtherKeywords {
    UNKNOWN,
    COLLECTED,
    /** Declared {@code **nil}. */
    REFUSED
  }

  public static final Parameters NONE =
      new Parameters(0, 0, false, 0, List.of(), OtherKeywords.UNKNOWN, false, List.of());

  public final int required;
  public final int optional;
  public final boolean rest;
  public final int post;
  public final List<Keyword> keywords;
  public final boolean requiresKeywords;
  private final RubySymbol[] keywordNames;
  public final OtherKeywords otherKeywords;
  public final boolean trailingComma;
  public final List<Description> descriptions;

  /** Whether a block given a single array spreads it over its parameters. */
  public final boolean spreadsArray;

  /** The number of registers that the parameters take. */
  public final int count;

  /** The number of parameters if all are required and positional, else -1. */
  public final int plainCount;

  public Parameters(
      int required,
      int optional,
      boolean rest,
      int post,
      List<Keyword> keywords,
      OtherKeywords otherKeywords,
      boolean trailingComma,
      List<Description> descriptions) {
    this.required = required;
    this.optional = optional;
    this.rest = rest;
    this.post = post;
    this.keywords = keywords;
    this.keywordNames = new RubySymbol[keywords.size()];
    boolean anyRequired = false;
    for (int i = 0; i < keywordNames.length; i++) {
      keywordNames[i] = keywords.get(i).name();
      anyRequired |= keywords.get(i).required();
    }
    this.requiresKeywords = anyRequired;
    this.otherKeywords = otherKeywords;
    this.trailingComma = trailingComma;
    this.descriptions = descriptions;
    this.spreadsArray =
        trailingComma || required + optional + post > 1 || (required + post == 1 && rest);
    this.count = positionalCount() + keywords.size() + (collectsKeywords() ? 1 : 0);
    boolean plain = count == required && otherKeywords == OtherKeywords.UNKNOWN && !trailingComma;
    this.plainCount = plain ? required : -1;
  }

  /** Whether a method binds so many plain arguments to its first parameters, and no others. */
  public boolean takesInPlace(int given) {
    for (Keyword keyword : keywords) {
      if (keyword.required()) {
        return false;
      }
    }
    return given >= required
        && given <= required + optional
        && !rest
        && post == 0
        && !collectsKeywords();
  }

  public int positionalCount() {
    return required + optional + (rest ? 1 : 0) + post;
  }

  public boolean collectsKeywords() {
    return otherKeywords == OtherKeywords.COLLECTED;
  }

  public boolean acceptsKeywords() {
    return keywordNames.length > 0 || collectsKeywords();
  }

  public int keywordIndex(Object name) {
    for (int i = 0; i < keywordNames.length; i++) {
      if (keywordNames[i] == name) {
        return i;
      }
    }
    return -1;
  }

  /** Ruby's {@code arity}; {@code strict} for methods and lambdas. */
  public int arity(boolean strict) {
    boolean requiresKeyword = false;
    for (Keyword keyword : keywords) {
      requiresKeyword |= keyword.required();
    }
    int minimum = required + post + (requiresKeyword ? 1 : 0);
    boolean varies = optional > 0 || (acceptsKeywords() && !requiresKeyword);
    return rest || (strict && varies) ? -minimum - 1 : minimum;
  }
}
