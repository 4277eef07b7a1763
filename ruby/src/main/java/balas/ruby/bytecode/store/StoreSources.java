package balas.ruby.bytecode.store;

import balas.ruby.bytecode.translate.Translator;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.ParsedSource;
import balas.ruby.parse.Parser;
import balas.ruby.parse.SyntaxFailure;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.ruby_lang.prism.Loader;

/** The build step that translates the Ruby files of Balas for {@link StoredSources}. */
public final class StoreSources {
  static final String RUBY_SUFFIX = ".rb";

  private StoreSources() {}

  /** Takes the source folder, and that of the classes of {@code balas.ruby}, where it writes. */
  public static void main(String[] arguments) throws IOException {
    Path from = Path.of(arguments[0]);
    Path classes = Path.of(arguments[1]);
    Files.writeString(classes.resolve(StoredSources.STAMP), stamp(classes));
    try {
      for (Path file : list(from, RUBY_SUFFIX)) {
        String path = from.relativize(file).toString().replace(File.separatorChar, '/');
        String name = path.substring(0, path.length() - RUBY_SUFFIX.length());
        ParsedSource parsed =
            Parser.DEFAULT.parse(
                StoredSources.source(name, Files.readAllBytes(file)), ParseOptions.file());
        Path target = classes.resolve(name + StoredSources.SUFFIX);
        Files.createDirectories(target.getParent());
        Files.write(target, ScriptWriter.write(Translator.script(parsed, name, true)));
      }
    } catch (SyntaxFailure failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
  }

  /** Prism's loader stands for its release, whose number it checks. */
  private static String stamp(Path classes) throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream prism = Loader.class.getResourceAsStream("Loader.class")) {
      checksum.update(Objects.requireNonNull(prism).readAllBytes());
    }
    for (String folder : List.of("parse", "literal", "bytecode")) {
      for (Path file : list(classes.resolve(folder), ".class")) {
        checksum.update(Files.readAllBytes(file));
      }
    }
    return Long.toHexString(checksum.getValue());
  }

  static List<Path> list(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(suffix) && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }
}
