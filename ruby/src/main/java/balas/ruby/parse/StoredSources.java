package balas.ruby.parse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The Ruby files of Balas itself, parsed at build time by {@link StoreSources}. */
public final class StoredSources {
  static final String TEXT_SUFFIX = ".rb";
  static final String TREE_SUFFIX = ".ast";

  private static final String ROOT = "/balas/ruby/";

  private StoredSources() {}

  /** Loads a file by a name such as "core/array", without starting Prism. */
  public static ParsedSource load(String name) {
    return TreeLoader.decode(source(name, read(name + TEXT_SUFFIX)), read(name + TREE_SUFFIX));
  }

  public static boolean exists(String name) {
    return StoredSources.class.getResource(ROOT + name + TREE_SUFFIX) != null;
  }

  static Source source(String name, byte[] text) {
    return new Source("<internal:" + name + ">", text, 1);
  }

  private static byte[] read(String file) {
    // Asking the module spares a search of the JDK's own resources.
    try (InputStream in = StoredSources.class.getModule().getResourceAsStream(ROOT + file)) {
      if (in == null) {
        throw new IllegalArgumentException("the build did not store " + file);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
