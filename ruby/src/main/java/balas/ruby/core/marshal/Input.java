package balas.ruby.core.marshal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.FloatParser;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads bytes and numbers from a String, or from a port without reading ahead. */
final class Input {
  private static final RubySymbol GET_BYTE = RubySymbol.of("getbyte");

  private final Context ctx;
  private final Object source;
  private int position;

  Input(Context ctx, Object source) {
    this.ctx = ctx;
    this.source = source;
  }

  /** From 0 to 255. */
  int readByte() {
    if (source instanceof RubyString text) {
      if (position == text.length) {
        throw tooShort();
      }
      return text.byteAt(position++);
    }
    Object next = ctx.send(source, GET_BYTE);
    if (next == NIL) {
      throw ctx.errors.raise(ErrorClass.EOF_ERROR, "end of file reached");
    }
    return Convert.toInt(ctx, next) & 0xff;
  }

  long readLong() {
    int first = (byte) readByte();
    if (Math.abs(first) >= Format.SHORT_BIAS) {
      return first - (long) Integer.signum(first) * Format.SHORT_BIAS;
    }
    int bits = Math.abs(first) * Byte.SIZE;
    long value = first < 0 ? -1L << bits : 0;
    for (int shift = 0; shift < bits; shift += Byte.SIZE) {
      value |= (long) readByte() << shift;
    }
    return value;
  }

  byte[] readBytes() {
    return readBytes(readLong());
  }

  private byte[] readBytes(long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    } else if (source instanceof RubyString text) {
      if (count > text.length - position) {
        throw tooShort();
      }
      int from = text.start + position;
      position += (int) count;
      return Arrays.copyOfRange(text.bytes(), from, text.start + position);
    } else if (count == 0) {
      return new byte[0];
    }
    Object chunk = ctx.send(source, "read", count);
    RubyString read = chunk == NIL ? null : Convert.toStr(ctx, chunk);
    if (read == null || read.length != count) {
      throw tooShort();
    }
    return read.toBytes();
  }

  Object readBigInteger() {
    int sign = readByte() == '-' ? -1 : 1;
    byte[] bytes = readBytes(2 * readLong());
    byte[] reversed = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      reversed[i] = bytes[bytes.length - 1 - i];
    }
    return Values.normalize(new BigInteger(sign, reversed));
  }

  /** Ruby 1.8 put more bits of the mantissa after a NUL, which its 17 digits make needless. */
  double readFloat() {
    String text = new String(readBytes(), StandardCharsets.ISO_8859_1).split("\0", -1)[0];
    return switch (text) {
      case "nan" -> Double.NaN;
      case "inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      default -> FloatParser.parse(ctx, RubyString.of(ctx, text), false);
    };
  }

  private RaiseException tooShort() {
    return ctx.errors.argumentError("marshal data too short");
  }
}
