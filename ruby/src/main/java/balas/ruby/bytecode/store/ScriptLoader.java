package balas.ruby.bytecode.store;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Parameters;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.bytecode.translate.Translator;
import balas.ruby.host.Host;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.parse.SyntaxFailure;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** One runtime's way from text to bytecode. Prism is slow to start, so it starts only on a miss. */
public final class ScriptLoader {
  /** Enough for the evals with which libraries define methods; later ones are seldom repeated. */
  private static final int CACHED_EVALS = 256;

  private final Parser parser;
  private final ScriptCache cache;
  private int evalsLeftToCache = CACHED_EVALS;

  public ScriptLoader(Host host, Parser parser) {
    this.parser = parser;
    this.cache = new ScriptCache(host);
  }

  /**
   * Recurses as deep as the source nests.
   *
   * @param surroundings the bodies whose locals an eval sees, outermost first
   * @throws SyntaxFailure if the source is not Ruby
   */
  public synchronized TranslatedSource load(
      Source source, ParseOptions options, List<Code> surroundings) {
    if (options.kind() == ParseOptions.Kind.EVAL) {
      if (evalsLeftToCache == 0) {
        return translate(parser, source, options, surroundings);
      }
      evalsLeftToCache--;
    }
    byte[] key = key(parser, source, options, surroundings);
    byte[] inHome = cache.findInHome(source.path(), key);
    byte[] stored = inHome != null ? inHome : cache.find(key);
    if (stored == null) {
      stored = ScriptWriter.write(translate(parser, source, options, surroundings));
      cache.keep(key, stored);
    }
    // Even on a miss, so that a first run is like the later ones, and the tree is let go.
    return ScriptReader.read(source, stored);
  }

  static TranslatedSource translate(
      Parser parser, Source source, ParseOptions options, List<Code> surroundings) {
    return switch (options.kind()) {
      case MAIN -> Translator.script(parser.parse(source, options), "<main>", false);
      case FILE -> Translator.script(parser.parse(source, options), "<top (required)>", false);
      case EVAL -> Translator.eval(parser.parse(source, options), surroundings);
    };
  }

  /** All that the bytecode depends on. */
  static byte[] key(Parser parser, Source source, ParseOptions options, List<Code> surroundings) {
    StringBuilder place = new StringBuilder(options.kind().name());
    for (Code code : surroundings) {
      place.append('\n').append(code.kind.name());
      for (RubySymbol name : code.localNames) {
        place.append(' ').append(name.name);
      }
      for (Parameters.Description parameter : code.parameters.descriptions) {
        place.append(',').append(parameter.kind()).append(' ').append(parameter.name());
      }
      place.append(';').append(code.parameters.count);
    }
    return ScriptCache.key(
        parser.packOptions(source, options),
        place.toString().getBytes(StandardCharsets.UTF_8),
        source.bytes());
  }
}
