package balas.ruby.parse;

import java.util.List;

/**
 * What the parser must know besides the text.
 *
 * @param encodingName the source encoding, unless a magic comment names another
 * @param outerScopes the locals around an eval, outermost scope first. The names {@code *}, {@code
 *     **}, {@code &} and {@code ...} mean that a scope can forward such arguments. The eval has a
 *     scope of its own, so the last of these is at depth 1.
 * @param commandLineFlags those letters of "aelnpx" that were given as options
 */
public record ParseOptions(
    Kind kind, String encodingName, List<List<String>> outerScopes, String commandLineFlags) {
  public enum Kind {
    MAIN,
    FILE,
    EVAL
  }

  public static ParseOptions main() {
    return new ParseOptions(Kind.MAIN, "UTF-8", List.of(), "");
  }

  public static ParseOptions file() {
    return new ParseOptions(Kind.FILE, "UTF-8", List.of(), "");
  }

  public static ParseOptions eval(String encodingName, List<List<String>> outerScopes) {
    return new ParseOptions(Kind.EVAL, encodingName, outerScopes, "");
  }
}
