package balas.ruby.parse;

import balas.ruby.host.Wasm;
import org.jspecify.annotations.Nullable;

/**
 * Prism, set to treat string literals in one way.
 *
 * @param quick is tried first
 */
public record Parser(StringLiterals literals, @Nullable NativePrism quick) {
  public static final Parser DEFAULT = new Parser(StringLiterals.UNSPECIFIED);

  public Parser(StringLiterals literals) {
    this(literals, null);
  }

  /**
   * Parses, recursing as deep as the source nests.
   *
   * @throws SyntaxFailure if the source is not Ruby
   */
  public ParsedSource parse(Source source, ParseOptions options) {
    byte[] packed = packOptions(source, options);
    byte[] tree = quick == null ? null : quick.parse(source.bytes(), packed);
    try {
      return TreeLoader.decode(
          source, tree != null ? tree : PrismPool.parse(source.bytes(), packed));
    } catch (Wasm.Trap e) {
      throw new SyntaxFailure(
          SyntaxFailure.Kind.SYNTAX, source.path(), source.path() + ": " + e.getMessage());
    }
  }

  /** All that the tree depends on besides the text. */
  public byte[] packOptions(Source source, ParseOptions options) {
    return PrismOptions.pack(source, options, literals);
  }
}
