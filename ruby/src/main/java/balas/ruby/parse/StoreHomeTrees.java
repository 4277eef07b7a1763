package balas.ruby.parse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The build step that parses the Ruby files in the home folder for {@link TreeCache}. */
public final class StoreHomeTrees {
  private StoreHomeTrees() {}

  /** Takes the home folder and, for a packaged app, its main script. */
  public static void main(String[] arguments) throws IOException {
    Path home = Path.of(arguments[0]);
    Path trees = Files.createDirectories(home.resolve(TreeCache.HOME_TREES));
    StoreSources.list(home).parallelStream()
        .forEach(file -> store(file, ParseOptions.file(), trees));
    if (arguments.length > 1) {
      store(Path.of(arguments[1]), ParseOptions.main(), trees);
    }
  }

  private static void store(Path file, ParseOptions kind, Path trees) {
    try {
      Source source = new Source(file.toString(), Files.readAllBytes(file), 1);
      byte[] options = PrismOptions.pack(source, kind, StringLiterals.UNSPECIFIED);
      Path tree = trees.resolve(TreeCache.name(TreeCache.key(source.bytes(), options)));
      if (!Files.exists(tree)) {
        Files.write(tree, PrismPool.parse(source.bytes(), options));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
