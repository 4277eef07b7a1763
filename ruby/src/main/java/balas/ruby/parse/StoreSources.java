package balas.ruby.parse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The build step that parses the Ruby files of Balas for {@link StoredSources}. */
public final class StoreSources {
  private StoreSources() {}

  /** Takes the source folder, the output folder and, to store only some, the files. */
  public static void main(String[] arguments) throws IOException {
    Path from = Path.of(arguments[0]);
    List<Path> files =
        arguments.length > 2 ? Arrays.stream(arguments).skip(2).map(Path::of).toList() : list(from);
    PrismInstance prism = new PrismInstance();
    try {
      for (Path file : files) {
        String path = from.relativize(file).toString().replace(File.separatorChar, '/');
        String name = path.substring(0, path.length() - StoredSources.TEXT_SUFFIX.length());
        Source source = StoredSources.source(name, Files.readAllBytes(file));
        byte[] tree =
            prism.parse(
                source.bytes(),
                PrismOptions.pack(source, ParseOptions.file(), StringLiterals.UNSPECIFIED));
        TreeLoader.decode(source, tree); // Fails the build on a syntax error.
        Path target = Path.of(arguments[1], name + StoredSources.TREE_SUFFIX);
        Files.createDirectories(target.getParent());
        Files.write(target, tree);
      }
    } catch (SyntaxFailure failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
  }

  static List<Path> list(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(StoredSources.TEXT_SUFFIX)).toList();
    }
  }
}
