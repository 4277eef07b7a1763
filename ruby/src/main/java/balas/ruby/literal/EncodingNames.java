package balas.ruby.literal;

import java.nio.charset.StandardCharsets;
import org.jcodings.Encoding;
import org.jcodings.EncodingDB;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;

/** The encodings of source files and their literals. */
public final class EncodingNames {
  private EncodingNames() {}

  /** The name must be a known one. The usual three spare loading the table of all. */
  public static Encoding find(String name) {
    return switch (name) {
      case "UTF-8" -> UTF8Encoding.INSTANCE;
      case "US-ASCII" -> USASCIIEncoding.INSTANCE;
      case "ASCII-8BIT" -> ASCIIEncoding.INSTANCE;
      default ->
          EncodingDB.getEncodings().get(name.getBytes(StandardCharsets.US_ASCII)).getEncoding();
    };
  }
}
