package balas.ruby.runtime.value;

import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** Joins strings in one allocation, where their encodings leave nothing to settle. */
public final class Concatenation {
  private Concatenation() {}

  /**
   * Null unless each part is a string or a literal that is ASCII or in that encoding. The separator
   * must be ASCII.
   */
  public static @Nullable RubyString of(
      Context ctx,
      Encoding encoding,
      Object[] parts,
      int from,
      int to,
      @Nullable RubyString separator) {
    long length = separator == null ? 0 : (to - from - 1L) * separator.length;
    boolean ascii = true;
    boolean valid = true;
    for (int i = from; i < to; i++) {
      if (parts[i] instanceof RubyString string) {
        if (!string.isAscii()) {
          if (string.encoding() != encoding) {
            return null;
          }
          ascii = false;
          valid &= !string.isBroken();
        }
        length += string.length;
      } else if (parts[i] instanceof StringLiteral literal
          && (literal.ascii || literal.encoding == encoding)) {
        length += literal.bytes.length;
        ascii &= literal.ascii;
        valid &= literal.ascii;
      } else {
        return null;
      }
    }
    if (length > RubyArray.MAX_SIZE || !encoding.isAsciiCompatible()) {
      return null;
    }
    byte[] bytes = new byte[(int) length];
    int at = 0;
    for (int i = from; i < to; i++) {
      if (separator != null && i > from) {
        at = copy(separator.bytes(), separator.start, separator.length, bytes, at);
      }
      if (parts[i] instanceof RubyString string) {
        at = copy(string.bytes(), string.start, string.length, bytes, at);
      } else {
        byte[] text = ((StringLiteral) parts[i]).bytes;
        at = copy(text, 0, text.length, bytes, at);
      }
    }
    RubyString joined = RubyString.of(ctx, bytes, encoding);
    joined.setCodeRange(
        ascii
            ? RubyString.CodeRange.ASCII
            : valid ? RubyString.CodeRange.VALID : RubyString.CodeRange.UNKNOWN);
    return joined;
  }

  private static int copy(byte[] source, int from, int count, byte[] target, int at) {
    System.arraycopy(source, from, target, at, count);
    return at + count;
  }
}
