package balas.ruby.parse;

import balas.ruby.host.Host;
import com.dylibso.chicory.wasm.ChicoryException;

/** One runtime's parser. Prism is slow to start, so it starts only when the cache misses. */
public final class Parser {
  /** Enough for the evals with which libraries define methods; later ones are seldom repeated. */
  private static final int CACHED_EVALS = 256;

  private final TreeCache cache;
  private final StringLiterals literals;
  private int evalsLeftToCache = CACHED_EVALS;

  public Parser(Host host) {
    this(host, StringLiterals.UNSPECIFIED);
  }

  public Parser(Host host, StringLiterals literals) {
    this.literals = literals;
    this.cache = new TreeCache(host);
  }

  /**
   * Parses, recursing as deep as the source nests.
   *
   * @throws SyntaxFailure if the source is not Ruby
   */
  public synchronized ParsedSource parse(Source source, ParseOptions options) {
    byte[] packed = PrismOptions.pack(source, options, literals);
    if (options.kind() == ParseOptions.Kind.EVAL) {
      if (evalsLeftToCache == 0) {
        return TreeLoader.decode(source, runPrism(source, packed));
      }
      evalsLeftToCache--;
    }
    byte[] key = TreeCache.key(source.bytes(), packed);
    byte[] stored = cache.findInHome(source.path(), key);
    byte[] tree = stored != null ? stored : cache.find(key);
    if (tree == null) {
      tree = runPrism(source, packed);
      cache.keep(key, tree);
    }
    return TreeLoader.decode(source, tree);
  }

  private static byte[] runPrism(Source source, byte[] options) {
    try {
      return PrismPool.parse(source.bytes(), options);
    } catch (ChicoryException e) {
      throw new SyntaxFailure(
          SyntaxFailure.Kind.SYNTAX, source.path(), source.path() + ": " + e.getMessage());
    }
  }
}
