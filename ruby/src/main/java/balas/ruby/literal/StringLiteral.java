package balas.ruby.literal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** The text of a string literal. Strings made from it share its bytes until they change. */
public final class StringLiteral {
  public final byte[] bytes;
  public final Encoding encoding;
  public final boolean ascii;

  /** Whether its file leaves open if literals are frozen, so that changing one is deprecated. */
  public final boolean chilled;

  public StringLiteral(byte[] bytes, Encoding encoding) {
    this(bytes, encoding, false);
  }

  public StringLiteral(byte[] bytes, Encoding encoding, boolean chilled) {
    this.chilled = chilled;
    this.bytes = bytes;
    this.encoding = encoding;
    this.ascii = encoding.isAsciiCompatible() && isAscii(bytes, 0, bytes.length);
  }

  public static boolean isAscii(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i++) {
      if (bytes[i] < 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StringLiteral that
        && encoding == that.encoding
        && chilled == that.chilled
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  @Override
  public String toString() {
    return '"' + new String(bytes, StandardCharsets.UTF_8).replace("\n", "\\n") + '"';
  }
}
