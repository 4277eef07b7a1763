package balas.ruby.stdlib.json;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import org.jcodings.specific.UTF8Encoding;

/** A growing JSON text, and the spelling of its strings and numbers. */
final class JsonWriter {
  private byte[] bytes = new byte[128];
  private int length;

  RubyString toText(Context ctx) {
    return new RubyString(ctx.classes.string.bareShape, bytes, 0, length, UTF8Encoding.INSTANCE);
  }

  private void reserve(int extra) {
    if (extra > bytes.length - length) {
      if (extra > RubyArray.MAX_SIZE - length) {
        throw new OutOfMemoryError("string too long");
      }
      bytes = Arrays.copyOf(bytes, Math.clamp(2L * length, length + extra, RubyArray.MAX_SIZE));
    }
  }

  void put(char ascii) {
    reserve(1);
    bytes[length++] = (byte) ascii;
  }

  void put(String ascii) {
    reserve(ascii.length());
    for (int i = 0; i < ascii.length(); i++) {
      bytes[length++] = (byte) ascii.charAt(i);
    }
  }

  void put(byte[] source) {
    put(source, 0, source.length);
  }

  void put(byte[] source, int from, int count) {
    if (count > 0) {
      reserve(count);
      System.arraycopy(source, from, bytes, length, count);
      length += count;
    }
  }

  /** The shortest digits that read back, with an exponent only at the extremes. */
  void putFloat(double value) {
    String text = Double.toString(value);
    if (text.indexOf('E') < 0) {
      put(text);
      return;
    }
    BigDecimal exact = new BigDecimal(text).stripTrailingZeros();
    int exponent = exact.precision() - exact.scale() - 1;
    if (exact.scale() <= 0 && exponent < 15) {
      put(exact.toPlainString() + ".0");
    } else if (exact.scale() > 0 && (exact.scale() < 7 || Math.abs(exponent) < 10)) {
      put(exact.toPlainString());
    } else {
      put(exact.movePointLeft(exponent).stripTrailingZeros().toPlainString());
      put((exponent < 0 ? "e" : "e+") + exponent);
    }
  }

  /** {@code text} is valid UTF-8. */
  void putString(RubyString text, GeneratorState state) {
    byte[] source = text.bytes();
    int end = text.start + text.length;
    boolean wary = state.asciiOnly || state.scriptSafe;
    int pending = text.start;
    put('"');
    for (int i = pending; i < end; ) {
      int code = source[i] & 0xff;
      int width = 1;
      boolean escaped = code < ' ' || code == '"' || code == '\\';
      if (wary && code >= 0x80) {
        code = UTF8Encoding.INSTANCE.mbcToCode(source, i, end);
        width = UTF8Encoding.INSTANCE.codeToMbcLength(code);
        escaped = state.asciiOnly || code == 0x2028 || code == 0x2029;
      }
      if (escaped || (code == '/' && state.scriptSafe)) {
        put(source, pending, i - pending);
        putEscape(code);
        pending = i + width;
      }
      i += width;
    }
    put(source, pending, end - pending);
    put('"');
  }

  private void putEscape(int code) {
    int known = "\"\\/\b\f\n\r\t".indexOf(code);
    if (known >= 0) {
      put('\\');
      put("\"\\/bfnrt".charAt(known));
      return;
    }
    for (char unit : Character.toChars(code)) {
      put("\\u" + HexFormat.of().toHexDigits(unit));
    }
  }
}
