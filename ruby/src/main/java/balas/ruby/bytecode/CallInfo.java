package balas.ruby.bytecode;

import balas.ruby.literal.RubySymbol;
import java.util.List;

/**
 * What the source says about a call. The instruction's arguments are the positional ones, then one
 * for each of {@code keywords}, or else one hash if {@code keywordHash}.
 *
 * @param splat whether the last positional argument is an array to spread
 * @param keywordHash whether the last argument is a fresh hash of keywords, dropped when empty
 */
public record CallInfo(
    RubySymbol name, Style style, boolean splat, List<RubySymbol> keywords, boolean keywordHash) {
  /** How the receiver is written, which decides visibility and the wording of errors. */
  public enum Style {
    EXPLICIT,
    /** No receiver, or {@code self}. */
    IMPLICIT,
    /** A bare word that could have been a variable. */
    VARIABLE
  }

  public static CallInfo plain(RubySymbol name, Style style) {
    return new CallInfo(name, style, false, List.of(), false);
  }

  public boolean isPlain() {
    return !splat && !keywordHash && keywords.isEmpty();
  }

  @Override
  public String toString() {
    return ":"
        + name
        + (splat ? " *" : "")
        + (keywords.isEmpty() ? "" : " " + keywords)
        + (keywordHash ? " **" : "");
  }
}
