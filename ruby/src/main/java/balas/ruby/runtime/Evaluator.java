package balas.ruby.runtime;

import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.TypedEntry;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.trace.Meter;
import balas.ruby.runtime.value.RubyBinding;
import org.jcodings.Encoding;

/**
 * Runs source and bytecode on behalf of the runtime and of core, which cannot see the interpreter.
 */
public interface Evaluator {
  /** The entry that interprets {@code body}. */
  TypedEntry interpreterEntry(Body body);

  Parser parser();

  /** Translates a file, raising SyntaxError and printing its warnings. */
  TranslatedSource load(Context ctx, Source source, ParseOptions options);

  /** As {@link #load}, for another meter than the runtime's. */
  TranslatedSource load(Context ctx, Source source, ParseOptions options, Meter meter);

  /** Runs a file at the top level, with {@code self} and {@code scope} as its surroundings. */
  Object runFile(Context ctx, TranslatedSource script, Object self, LexicalScope scope);

  /** Runs the program's main script, whose locals become those of {@code topLevel}. */
  Object runMain(Context ctx, TranslatedSource script, RubyBinding topLevel);

  /** Runs a file of the core library, such as "core/array". */
  void runCoreFile(Context ctx, String name);

  /** Runs {@code source} inside {@code binding}, which keeps any new locals. */
  Object eval(Context ctx, Source source, Encoding encoding, RubyBinding binding);

  /** Translates {@code source} as {@link #eval} does, for frames inside ones like the binding's. */
  Body compile(Context ctx, Source source, Encoding encoding, RubyBinding binding);

  /** Has the inline caches let go of classes that have no name, so that those can be collected. */
  void releaseNamelessClasses();

  /** Runs a frame that is ready to start. */
  Object run(Context ctx, Frame frame);
}
