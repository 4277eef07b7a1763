package balas.ruby.core.string.encoding;

import balas.ruby.literal.Utf8;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * An encoding whose units are Unicode's own numbers, so that it needs no table. Text that has any
 * fault is left to {@link Conversion}, which knows what to do about it.
 *
 * @param unit in bytes
 */
record UnicodeForm(int unit, boolean bigEndian) {
  /** Longer text could outgrow an array on the way. */
  private static final int LONGEST = 1 << 28;

  /** Null unless one encoding is UTF-8, the other is such a form, and all of the text converts. */
  static @Nullable RubyString convert(Context ctx, RubyString text, Encoding to) {
    boolean outward = text.encoding() == UTF8Encoding.INSTANCE;
    UnicodeForm form = outward ? of(to) : to == UTF8Encoding.INSTANCE ? of(text.encoding()) : null;
    if (form == null || text.length > LONGEST || (outward && text.isBroken())) {
      return null;
    }
    int end = text.start + text.length;
    int room =
        outward
            ? Utf8.count(text.bytes(), text.start, end) * form.unit
            : text.length + text.length / form.unit;
    // A character past the first 65,536 takes four bytes in any form.
    byte[] out = new byte[outward && form.unit == 2 ? room + text.length / 2 : room];
    int length =
        outward
            ? form.fromUtf8(text.bytes(), text.start, end, out)
            : form.toUtf8(text.bytes(), text.start, end, out);
    return length < 0 ? null : new RubyString(ctx.classes.string.bareShape, out, 0, length, to);
  }

  private static @Nullable UnicodeForm of(Encoding encoding) {
    return switch (encoding.toString()) {
      case "ISO-8859-1" -> new UnicodeForm(1, false);
      case "UTF-16LE" -> new UnicodeForm(2, false);
      case "UTF-16BE" -> new UnicodeForm(2, true);
      case "UTF-32LE" -> new UnicodeForm(4, false);
      case "UTF-32BE" -> new UnicodeForm(4, true);
      default -> null;
    };
  }

  /** Returns how many bytes it wrote, or -1. */
  private int fromUtf8(byte[] in, int from, int to, byte[] out) {
    int written = 0;
    for (int at = from; at < to; written += unit) {
      int code = in[at++];
      if (code < 0) {
        int tails = code < (byte) 0xE0 ? 1 : code < (byte) 0xF0 ? 2 : 3;
        code = (code & 0x3F >> tails) << 6 | (in[at++] & 0x3F);
        code = tails > 1 ? code << 6 | (in[at++] & 0x3F) : code;
        code = tails > 2 ? code << 6 | (in[at++] & 0x3F) : code;
        if (unit == 1 && code > 0xFF) {
          return -1;
        } else if (unit == 2 && tails == 3) {
          write(out, written, Character.highSurrogate(code));
          written += unit;
          code = Character.lowSurrogate(code);
        }
      }
      write(out, written, code);
    }
    return written;
  }

  /** Returns how many bytes it wrote, or -1. */
  private int toUtf8(byte[] in, int from, int to, byte[] out) {
    if ((to - from) % unit != 0) {
      return -1;
    }
    int written = 0;
    for (int at = from; at < to; at += unit) {
      int code = read(in, at);
      if (code >>> 7 == 0) {
        out[written++] = (byte) code;
        continue;
      } else if (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE) {
        at += unit;
        if (unit != 2 || at == to || !Character.isSurrogatePair((char) code, (char) read(in, at))) {
          return -1;
        }
        code = Character.toCodePoint((char) code, (char) read(in, at));
      } else if (!Character.isValidCodePoint(code)) {
        return -1;
      }
      if (code < 0x800) {
        out[written++] = (byte) (0xC0 | code >> 6);
      } else {
        if (code < 0x10000) {
          out[written++] = (byte) (0xE0 | code >> 12);
        } else {
          out[written++] = (byte) (0xF0 | code >> 18);
          out[written++] = tail(code >> 12);
        }
        out[written++] = tail(code >> 6);
      }
      out[written++] = tail(code);
    }
    return written;
  }

  private static byte tail(int bits) {
    return (byte) (0x80 | (bits & 0x3F));
  }

  private int read(byte[] bytes, int at) {
    if (unit == 1) {
      return bytes[at] & 0xff;
    }
    int little = (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8;
    if (unit == 4) {
      little |= (bytes[at + 2] & 0xff) << 16 | bytes[at + 3] << 24;
    }
    return ordered(little);
  }

  private void write(byte[] bytes, int at, int code) {
    int little = ordered(code);
    bytes[at] = (byte) little;
    if (unit > 1) {
      bytes[at + 1] = (byte) (little >> 8);
    }
    if (unit > 2) {
      bytes[at + 2] = (byte) (little >> 16);
      bytes[at + 3] = (byte) (little >> 24);
    }
  }

  private int ordered(int value) {
    return bigEndian ? Integer.reverseBytes(value) >>> (Integer.SIZE - unit * Byte.SIZE) : value;
  }
}
