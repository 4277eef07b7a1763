package balas.ruby.core.marshal;

import balas.ruby.core.numeric.FloatFormat;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;

/** Writes bytes and numbers. */
final class Output {
  final RubyString text;

  Output(Context ctx) {
    this.text = new RubyString(ctx.classes.string.bareShape);
  }

  void writeByte(int value) {
    text.appendByte((byte) value);
  }

  void writeInt(int value) {
    if (value >= -Format.SHORT_LIMIT - 1 && value <= Format.SHORT_LIMIT) {
      writeByte(value + Integer.signum(value) * Format.SHORT_BIAS);
      return;
    }
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(value < 0 ? ~value : value);
    int count = Math.ceilDiv(bits, Byte.SIZE);
    writeByte(value < 0 ? -count : count);
    for (int i = 0; i < count; i++) {
      writeByte(value >> (Byte.SIZE * i));
    }
  }

  void writeBytes(RubyString string) {
    writeInt(string.length);
    text.appendBytes(string.bytes(), string.start, string.length);
  }

  void writeBytes(byte[] bytes) {
    writeInt(bytes.length);
    text.appendBytes(bytes, 0, bytes.length);
  }

  /** A sign, then 16-bit words from the least significant. */
  void writeBigInteger(BigInteger value) {
    BigInteger magnitude = value.abs();
    byte[] bytes = magnitude.toByteArray();
    int words = Math.ceilDiv(magnitude.bitLength(), Short.SIZE);
    writeByte(value.signum() < 0 ? '-' : '+');
    writeInt(words);
    for (int i = 1; i <= 2 * words; i++) {
      writeByte(i <= bytes.length ? bytes[bytes.length - i] : 0);
    }
  }

  void writeFloat(double value) {
    writeBytes(floatText(value).getBytes(StandardCharsets.US_ASCII));
  }

  private static String floatText(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
    } else if (value == 0) {
      return 1 / value > 0 ? "0" : "-0";
    }
    BigDecimal decimal = new BigDecimal(FloatFormat.toString(value)).stripTrailingZeros();
    int exponent = decimal.precision() - decimal.scale() - 1;
    return exponent < -4 || decimal.scale() < 0
        ? decimal.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent
        : decimal.toPlainString();
  }
}
