package balas.ruby.core.format;

import balas.ruby.runtime.value.RubyArray;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Base64, uuencoding and quoted-printable, as {@code pack} writes and {@code unpack} reads them.
 */
final class TransferEncodings {
  private static final int PIECE_GROUPS = 512;

  private static final String BASE64_DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final byte[] BASE64_VALUES = new byte[256];
  private static final int DEFAULT_LINE_BYTES = 45;
  private static final int LONGEST_UU_LINE = 63;
  private static final int DEFAULT_QUOTED_LINE = 72;

  static {
    Arrays.fill(BASE64_VALUES, (byte) -1);
    for (byte value = 0; value < BASE64_DIGITS.length(); value++) {
      BASE64_VALUES[BASE64_DIGITS.charAt(value)] = value;
    }
  }

  private TransferEncodings() {}

  /** A {@code count} of 0 asks for no line breaks. */
  static byte[] encodeBase64(byte[] data, long count) {
    byte[] digits = inPieces(data, 3 * PIECE_GROUPS, 4 * PIECE_GROUPS, Base64.getEncoder()::encode);
    if (count == 0) {
      return digits;
    }
    long lineLength = lineBytes(Math.min(count, Integer.MAX_VALUE)) / 3 * 4L;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (long at = 0; at < digits.length; at += lineLength) {
      out.write(digits, (int) at, (int) Math.min(lineLength, digits.length - at));
      out.write('\n');
    }
    return out.toByteArray();
  }

  /**
   * The JDK's vector code is used only once its callers are hot, which a few long calls never make
   * them. Each piece but the last must give just so many bytes.
   */
  private static byte[] inPieces(byte[] input, int taken, int given, UnaryOperator<byte[]> coder) {
    if (input.length <= taken) {
      return coder.apply(input);
    }
    int pieces = (input.length - 1) / taken;
    byte[] last = coder.apply(Arrays.copyOfRange(input, pieces * taken, input.length));
    long size = (long) pieces * given + last.length;
    if (size > RubyArray.MAX_SIZE) {
      throw new OutOfMemoryError("string too long");
    }
    byte[] output = new byte[(int) size];
    for (int i = 0; i < pieces; i++) {
      byte[] piece = coder.apply(Arrays.copyOfRange(input, i * taken, (i + 1) * taken));
      if (piece.length != given) {
        throw new IllegalArgumentException("padding before the end");
      }
      System.arraycopy(piece, 0, output, i * given, given);
    }
    System.arraycopy(last, 0, output, pieces * given, last.length);
    return output;
  }

  static byte[] encodeUu(byte[] data, long count) {
    int lineBytes = lineBytes(Math.min(count, LONGEST_UU_LINE));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int at = 0; at < data.length; at += lineBytes) {
      int length = Math.min(lineBytes, data.length - at);
      out.write(' ' + length);
      for (byte digit :
          java.util.Base64.getEncoder().encode(Arrays.copyOfRange(data, at, at + length))) {
        out.write(BASE64_VALUES[digit] <= 0 ? '`' : ' ' + BASE64_VALUES[digit]);
      }
      out.write('\n');
    }
    return out.toByteArray();
  }

  private static int lineBytes(long count) {
    return count <= 2 ? DEFAULT_LINE_BYTES : (int) (count / 3 * 3);
  }

  static byte[] encodeQuotedPrintable(byte[] data, long count) {
    long limit = count <= 1 ? DEFAULT_QUOTED_LINE : count;
    StringBuilder out = new StringBuilder();
    int column = 0;
    boolean afterBlank = false;
    for (byte next : data) {
      if (next == '\n') {
        out.append(afterBlank ? "=\n\n" : "\n");
        column = 0;
      } else if (next == '=' || next > '~' || (next < ' ' && next != '\t')) {
        HexFormat.of().withUpperCase().toHexDigits(out.append('='), next);
        column += 3;
      } else {
        out.append((char) next);
        column++;
      }
      afterBlank = next == ' ' || next == '\t';
      if (column > limit) {
        out.append("=\n");
        column = 0;
        afterBlank = false;
      }
    }
    return out.append(column > 0 ? "=\n" : "").toString().getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Skips whatever is not a digit, and stops at padding. */
  static byte[] decodeBase64(ByteBuffer in) {
    byte[] out = new byte[(int) (in.remaining() * 3L / 4)];
    int written = 0;
    int pending = 0;
    int pendingBits = 0;
    int at = in.position();
    for (int end = in.limit(); at < end; at++) {
      for (int group; pendingBits == 0 && end - at > 4 && (group = groupAt(in, at)) >= 0; at += 4) {
        out[written++] = (byte) (group >> 16);
        out[written++] = (byte) (group >> 8);
        out[written++] = (byte) group;
      }
      int next = in.get(at) & 0xff;
      if (next == '=' && (pendingBits == 2 || pendingBits == 4)) {
        break;
      } else if (BASE64_VALUES[next] >= 0) {
        pending = pending << 6 | BASE64_VALUES[next];
        pendingBits += 6;
        if (pendingBits >= 8) {
          pendingBits -= 8;
          out[written++] = (byte) (pending >> pendingBits);
        }
      }
    }
    in.position(at);
    return Arrays.copyOf(out, written);
  }

  /** The bits of four digits, or a negative number if they are not all digits. */
  private static int groupAt(ByteBuffer in, int at) {
    return BASE64_VALUES[in.get(at) & 0xff] << 18
        | BASE64_VALUES[in.get(at + 1) & 0xff] << 12
        | BASE64_VALUES[in.get(at + 2) & 0xff] << 6
        | BASE64_VALUES[in.get(at + 3) & 0xff];
  }

  /** Null unless the input is exactly what {@code m0} writes. */
  static byte @Nullable [] decodeStrictBase64(ByteBuffer in) {
    byte[] given = new byte[in.remaining()];
    in.get(given);
    try {
      byte[] data =
          inPieces(given, 4 * PIECE_GROUPS, 3 * PIECE_GROUPS, Base64.getDecoder()::decode);
      // The JDK forgives missing padding and stray bits, which can only be in the last group.
      byte[] last = Arrays.copyOfRange(data, data.length / 3 * 3, data.length);
      byte[] end = encodeBase64(last, 0);
      return Arrays.equals(given, data.length / 3 * 4, given.length, end, 0, end.length)
          ? data
          : null;
    } catch (IllegalArgumentException malformed) {
      return null;
    }
  }

  static byte[] decodeUu(ByteBuffer in) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    long most = in.remaining() * 3L / 4;
    while (peek(in, 0) > ' ' && peek(in, 0) <= '`') {
      for (long left = Math.min((in.get() - ' ') & 63, most - out.size()); left > 0; left -= 3) {
        int group = 0;
        for (int i = 0; i < 4; i++) {
          int next = peek(in, 0);
          group =
              group << 6
                  | (next < 0 || next == '\r' || next == '\n' || next > '`'
                      ? 0
                      : (in.get() - ' ') & 63);
        }
        for (int i = 0; i < Math.min(left, 3); i++) {
          out.write(group >> (16 - 8 * i));
        }
      }
      if (in.hasRemaining() && peek(in, 0) != '\r' && peek(in, 0) != '\n') {
        in.get(); // Some encoders end a line with a checksum.
      }
      skip(in, '\r');
      skip(in, '\n');
    }
    return out.toByteArray();
  }

  /** Copies the input as it is from the first malformed escape on. */
  static byte[] decodeQuotedPrintable(ByteBuffer in) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    boolean malformed = false;
    while (in.hasRemaining()) {
      byte next = in.get();
      if (next != '=' || malformed) {
        out.write(next);
      } else if (peek(in, 0) == '\n' || (peek(in, 0) == '\r' && peek(in, 1) == '\n')) {
        skip(in, '\r');
        skip(in, '\n');
      } else if (HexFormat.isHexDigit(peek(in, 0)) && HexFormat.isHexDigit(peek(in, 1))) {
        out.write(HexFormat.fromHexDigit(in.get()) << 4 | HexFormat.fromHexDigit(in.get()));
      } else {
        malformed = true;
        out.write(next);
      }
    }
    return out.toByteArray();
  }

  private static int peek(ByteBuffer in, int ahead) {
    return in.remaining() > ahead ? in.get(in.position() + ahead) & 0xff : -1;
  }

  private static void skip(ByteBuffer in, char expected) {
    if (peek(in, 0) == expected) {
      in.get();
    }
  }
}
