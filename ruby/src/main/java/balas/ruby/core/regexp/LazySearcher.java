package balas.ruby.core.regexp;

import balas.ruby.core.regexp.match.Searcher;
import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Hints;
import java.util.List;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * A pattern for one encoding. It is not even read until it is needed, if it is known to be sound.
 */
final class LazySearcher {
  private final byte[] source;
  private final int options;
  private final Encoding encoding;
  private final long patience;

  private @Nullable Searcher searcher;

  /** {@code source} has its escapes expanded. */
  LazySearcher(Context ctx, byte[] source, int options, Encoding encoding) {
    this.source = source;
    this.options = options & RegexpOptions.EMBEDDABLE;
    this.encoding = encoding;
    this.patience = RegexpEngine.of(ctx).patience;
  }

  /**
   * Must come before any use. An earlier run's word is taken for a pattern that drew no warning.
   */
  List<Pattern.Warning> check(Hints hints) throws InvalidPattern {
    long key = Hints.key(encoding.getIndex() << Byte.SIZE | options, source, 0, source.length);
    List<Pattern.Warning> warnings = hints.get(key) == null ? read().pattern.warnings() : List.of();
    if (searcher != null && warnings.isEmpty()) {
      hints.put(key);
    }
    return warnings;
  }

  Searcher get() {
    try {
      return searcher != null ? searcher : read();
    } catch (InvalidPattern e) {
      throw new IllegalStateException("a pattern that was valid is not: " + e.reason, e);
    }
  }

  private Searcher read() throws InvalidPattern {
    searcher = new Searcher(Pattern.parse(source, options, encoding), patience);
    return searcher;
  }
}
