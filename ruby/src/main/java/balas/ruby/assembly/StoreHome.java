package balas.ruby.assembly;

import balas.ruby.bytecode.store.ScriptCache;
import balas.ruby.bytecode.store.ScriptLoader;
import balas.ruby.bytecode.store.ScriptWriter;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.parse.SyntaxFailure;
import balas.ruby.stdlib.adapters.Adapters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The build step that translates the Ruby files in the home folder for {@link ScriptCache}. */
public final class StoreHome {
  private StoreHome() {}

  /** Takes the home folder and, for a packaged app, its main script. */
  public static void main(String[] arguments) throws IOException {
    Path home = Path.of(arguments[0]);
    Path folder = Files.createDirectories(home.resolve(ScriptCache.HOME_FOLDER));
    StoreSources.list(home, StoreSources.RUBY_SUFFIX).parallelStream()
        .forEach(file -> store(file, ParseOptions.file(), folder));
    if (arguments.length > 1) {
      store(Path.of(arguments[1]), ParseOptions.main(), folder);
    }
  }

  private static void store(Path file, ParseOptions kind, Path folder) {
    try {
      byte[] text = Adapters.adapt(file.toString(), Files.readAllBytes(file));
      Source source = new Source(file.toString(), text, 1);
      byte[] key = ScriptLoader.key(Parser.DEFAULT, source, kind, List.of());
      Path entry = folder.resolve(ScriptCache.name(key));
      if (!Files.exists(entry)) {
        Files.write(
            entry,
            ScriptWriter.write(ScriptLoader.translate(Parser.DEFAULT, source, kind, List.of())));
      }
    } catch (SyntaxFailure | StackOverflowError e) {
      // Such as a template. A program that does load it parses it then, and gets any error.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
