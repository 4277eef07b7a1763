package balas.ruby.bytecode.store;

import balas.ruby.bytecode.Code;
import balas.ruby.parse.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The Ruby files of Balas itself, translated at build time by {@link StoreSources}. */
public final class StoredSources {
  static final String SUFFIX = ".code";

  /** Holds a checksum of the classes that make bytecode. */
  static final String STAMP = "bytecode.stamp";

  private static final String ROOT = "/balas/ruby/";

  private StoredSources() {}

  /** Loads a file by a name such as "core/array". */
  public static Code load(String name) {
    return ScriptReader.read(source(name, new byte[0]), read(name + SUFFIX)).code();
  }

  public static boolean exists(String name) {
    try (InputStream in = open(name + SUFFIX)) {
      return in != null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Source source(String name, byte[] text) {
    return new Source("<internal:" + name + ">", text, 1);
  }

  static byte[] read(String file) {
    try (InputStream in = open(file)) {
      if (in == null) {
        throw new IllegalArgumentException("the build did not store " + file);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asking the module spares a search of the JDK's own resources. */
  private static @Nullable InputStream open(String file) throws IOException {
    return StoredSources.class.getModule().getResourceAsStream(ROOT + file);
  }
}
