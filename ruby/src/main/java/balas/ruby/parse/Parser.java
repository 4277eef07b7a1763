package balas.ruby.parse;

import balas.ruby.host.Wasm;
import java.util.Map;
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
    Serializing job = new Serializing(source.bytes(), packOptions(source, options));
    return TreeLoader.decode(source, run(job, source.path()));
  }

  /**
   * All that Prism can say of a text, as {@link FullSyntax} describes it.
   *
   * @throws SyntaxFailure if the text nests too deep
   */
  public Map<String, @Nullable Object> describe(
      byte[] text, PrismOptions options, boolean withTree) {
    return run(prism -> FullSyntax.read(prism, text, options.pack(), withTree), options.path());
  }

  /** No lambda, since linking one would slow the start. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Serializing(byte[] text, byte[] options) implements PrismInstance.Job<byte[]> {
    @Override
    public byte[] runOn(PrismInstance prism) {
      return prism.parse(text, options);
    }
  }

  private <T> T run(PrismInstance.Job<T> job, String path) {
    T result = quick == null ? null : quick.run(job);
    try {
      return result != null ? result : PrismPool.run(job);
    } catch (Wasm.Trap e) {
      throw new SyntaxFailure(SyntaxFailure.Kind.SYNTAX, path, path + ": " + e.getMessage());
    }
  }

  /** All that the tree depends on besides the text. */
  public byte[] packOptions(Source source, ParseOptions options) {
    return PrismOptions.of(source, options, literals).pack();
  }
}
