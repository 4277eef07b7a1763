package balas.ruby.bytecode.store;

import balas.ruby.bytecode.Code;
import balas.ruby.parse.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The Ruby files of Balas itself, translated at build time by {@link StoreSources}. They are
 * constants of a generated class: the start-up cache holds those, whereas a resource would mean
 * opening the jar.
 */
public final class StoredSources {
  /** What the generated class extends. Its initializer makes one, which spares reflection. */
  abstract static class Holder {
    Holder() {
      HOLDERS.add(this);
    }

    /** Each character is a byte. */
    abstract @Nullable String find(String name);
  }

  public static final String HOLDER = "balas.ruby.bytecode.store.StoredConstants";

  /** Names a checksum of the classes that make bytecode. */
  public static final String STAMP = ".stamp";

  private static final List<Holder> HOLDERS = new ArrayList<>();

  static {
    try {
      Class.forName(HOLDER);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("the build did not store core's Ruby files", e);
    }
  }

  private StoredSources() {}

  /** Loads a file by a name such as "core/array". */
  public static Code load(String name) {
    byte[] stored = contents(name).getBytes(StandardCharsets.ISO_8859_1);
    return ScriptReader.read(new Source("<internal:" + name + ">", new byte[0], 1), stored).code();
  }

  public static boolean exists(String name) {
    return HOLDERS.getFirst().find(name) != null;
  }

  static String contents(String name) {
    return Objects.requireNonNull(HOLDERS.getFirst().find(name), name);
  }
}
