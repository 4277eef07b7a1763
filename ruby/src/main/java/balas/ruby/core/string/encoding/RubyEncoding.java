package balas.ruby.core.string.encoding;

import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.EncodingDB;
import org.jspecify.annotations.Nullable;

/** An instance of Encoding. Its tables load when it is first used. */
public final class RubyEncoding extends RubyBasicObject implements Encoded {
  /** The proper name first, then the aliases. */
  final List<String> names = new ArrayList<>();

  private final EncodingDB.Entry entry;
  private @Nullable Encoding encoding;

  RubyEncoding(Shape shape, EncodingDB.Entry entry) {
    super(shape);
    this.entry = entry;
  }

  @Override
  public Encoding encoding() {
    if (encoding == null) {
      // Two runtimes must not each make a replica of their own.
      synchronized (EncodingDB.class) {
        encoding = entry.getEncoding();
      }
    }
    return encoding;
  }

  public String name() {
    return names.getFirst();
  }

  boolean isDummy() {
    return entry.isDummy();
  }
}
