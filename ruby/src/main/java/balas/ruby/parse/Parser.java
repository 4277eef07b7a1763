package balas.ruby.parse;

import com.dylibso.chicory.wasm.ChicoryException;

/** Prism, set to treat string literals in one way. */
public record Parser(StringLiterals literals) {
  public static final Parser DEFAULT = new Parser(StringLiterals.UNSPECIFIED);

  /**
   * Parses, recursing as deep as the source nests.
   *
   * @throws SyntaxFailure if the source is not Ruby
   */
  public ParsedSource parse(Source source, ParseOptions options) {
    try {
      return TreeLoader.decode(
          source, PrismPool.parse(source.bytes(), packOptions(source, options)));
    } catch (ChicoryException e) {
      throw new SyntaxFailure(
          SyntaxFailure.Kind.SYNTAX, source.path(), source.path() + ": " + e.getMessage());
    }
  }

  /** All that the tree depends on besides the text. */
  public byte[] packOptions(Source source, ParseOptions options) {
    return PrismOptions.pack(source, options, literals);
  }
}
