package balas.ruby.parse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The build step that parses the Ruby files in the home folder for {@link TreeCache}. */
public final class StoreHomeTrees {
  private StoreHomeTrees() {}

  /** Takes the home folder. */
  public static void main(String[] arguments) throws IOException {
    Path home = Path.of(arguments[0]);
    Path trees = Files.createDirectories(home.resolve(TreeCache.HOME_TREES));
    ThreadLocal<PrismInstance> prisms = ThreadLocal.withInitial(PrismInstance::new);
    StoreSources.list(home).parallelStream().forEach(file -> store(prisms.get(), file, trees));
  }

  private static void store(PrismInstance prism, Path file, Path trees) {
    try {
      Source source = new Source(file.toString(), Files.readAllBytes(file), 1);
      byte[] options = PrismOptions.pack(source, ParseOptions.file(), StringLiterals.UNSPECIFIED);
      String name = TreeCache.name(TreeCache.key(source.bytes(), options));
      Files.write(trees.resolve(name), prism.parse(source.bytes(), options));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
