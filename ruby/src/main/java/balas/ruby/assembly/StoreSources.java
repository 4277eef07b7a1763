package balas.ruby.assembly;

import balas.ruby.bytecode.store.HolderClass;
import balas.ruby.bytecode.store.ScriptWriter;
import balas.ruby.bytecode.store.StoredSources;
import balas.ruby.bytecode.translate.Translator;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.ParsedSource;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.parse.SyntaxFailure;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.ruby_lang.prism.Loader;

/** The build step that translates the Ruby files of Balas for {@link StoredSources}. */
public final class StoreSources {
  static final String RUBY_SUFFIX = ".rb";

  private StoreSources() {}

  /** Takes the source folder, and that of the compiled classes, to which it adds one. */
  public static void main(String[] arguments) throws IOException {
    Path from = Path.of(arguments[0]);
    Path classes = Path.of(arguments[1]);
    Path holder = classes.resolve(StoredSources.HOLDER.replace('.', '/') + ".class");
    Files.deleteIfExists(holder);
    Map<String, String> contents = new TreeMap<>();
    contents.put(StoredSources.STAMP, stamp(classes.resolve("balas/ruby")));
    try {
      for (Path file : list(from, RUBY_SUFFIX)) {
        String path = from.relativize(file).toString().replace(File.separatorChar, '/');
        String name = path.substring(0, path.length() - RUBY_SUFFIX.length());
        Source source = new Source(file.toString(), Files.readAllBytes(file), 1);
        ParsedSource parsed = Parser.DEFAULT.parse(source, ParseOptions.file());
        byte[] stored = ScriptWriter.write(Translator.script(parsed, name, true));
        contents.put(name, new String(stored, StandardCharsets.ISO_8859_1));
      }
    } catch (SyntaxFailure failure) {
      System.err.println(failure.getMessage());
      System.exit(1);
    }
    Files.write(holder, HolderClass.build(contents));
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

  public static List<Path> list(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(suffix) && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }
}
