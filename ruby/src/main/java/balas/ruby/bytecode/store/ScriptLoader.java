package balas.ruby.bytecode.store;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Parameters;
import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.bytecode.translate.Translator;
import balas.ruby.host.Host;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.parse.SyntaxFailure;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.jcodings.specific.ASCIIEncoding;

/** One runtime's way from text to bytecode. Prism is slow to start, so it starts only on a miss. */
public final class ScriptLoader {
  /** A program that evals more new texts than this is making them up, and will not repeat them. */
  private static final int STORED_EVALS = 4096;

  /** How much of the text of recent evals is kept in memory, with its code. */
  private static final int RECENT_EVAL_BYTES = 512 << 10;

  /** The code of a short text is far larger than the text. */
  private static final int LEAST_EVAL_BYTES = 512;

  private record Eval(String path, StringLiteral key) {}

  private final Parser parser;
  private final ScriptCache cache;
  private final LinkedHashMap<Eval, TranslatedSource> recent = new LinkedHashMap<>(16, 0.75f, true);
  private int recentBytes;
  private int evalsLeftToStore = STORED_EVALS;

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
    byte[] key = key(parser, source, options, surroundings);
    if (options.kind() != ParseOptions.Kind.EVAL) {
      return load(key, source, options, surroundings, Set.of());
    }
    Eval eval = new Eval(source.path(), new StringLiteral(key, ASCIIEncoding.INSTANCE));
    TranslatedSource script = recent.get(eval);
    if (script == null) {
      script =
          evalsLeftToStore > 0
              ? load(key, source, options, surroundings, Set.of())
              : translate(parser, source, options, surroundings);
      recent.put(eval, script);
      recentBytes += Math.max(LEAST_EVAL_BYTES, key.length);
      while (recentBytes > RECENT_EVAL_BYTES) {
        recentBytes -=
            Math.max(LEAST_EVAL_BYTES, recent.pollFirstEntry().getKey().key().bytes.length);
      }
    }
    return script;
  }

  /** Code of its own, with probes for {@code targets}. */
  public synchronized TranslatedSource loadProbed(
      Source source, ParseOptions options, List<Code> surroundings, Set<Probe.Target> targets) {
    if (options.kind() == ParseOptions.Kind.EVAL && evalsLeftToStore <= 0) {
      return translate(parser, source, options, surroundings, targets);
    }
    byte[] key = key(parser, source, options, surroundings, targets.toString());
    return load(key, source, options, surroundings, targets);
  }

  private TranslatedSource load(
      byte[] key,
      Source source,
      ParseOptions options,
      List<Code> surroundings,
      Set<Probe.Target> targets) {
    byte[] inHome = cache.findInHome(source.path(), key);
    byte[] stored = inHome != null ? inHome : cache.find(key);
    if (stored == null) {
      evalsLeftToStore -= options.kind() == ParseOptions.Kind.EVAL ? 1 : 0;
      stored = ScriptWriter.write(translate(parser, source, options, surroundings, targets));
      cache.keep(key, stored);
    }
    // Even on a miss, so that a first run is like the later ones, and the tree is let go.
    return ScriptReader.read(source, stored);
  }

  public static TranslatedSource translate(
      Parser parser, Source source, ParseOptions options, List<Code> surroundings) {
    return translate(parser, source, options, surroundings, Set.of());
  }

  private static TranslatedSource translate(
      Parser parser,
      Source source,
      ParseOptions options,
      List<Code> surroundings,
      Set<Probe.Target> targets) {
    return switch (options.kind()) {
      case MAIN -> Translator.file(parser.parse(source, options), "<main>", targets);
      case FILE -> Translator.file(parser.parse(source, options), "<top (required)>", targets);
      case EVAL -> Translator.eval(parser.parse(source, options), surroundings, targets);
    };
  }

  /** All that the bytecode depends on. */
  public static byte[] key(
      Parser parser, Source source, ParseOptions options, List<Code> surroundings) {
    return key(parser, source, options, surroundings, "");
  }

  private static byte[] key(
      Parser parser, Source source, ParseOptions options, List<Code> surroundings, String probes) {
    StringBuilder place = new StringBuilder(options.kind().name()).append(probes);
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
