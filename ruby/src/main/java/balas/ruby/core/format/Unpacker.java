package balas.ruby.core.format;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** {@code String#unpack} and {@code #unpack1}. */
@CoreModule("String")
public final class Unpacker {
  private final Context ctx;
  private final RubyString packed;
  private final ByteBuffer in;
  private final PackTemplate directive;
  private final RubyArray results;
  private final @Nullable RubyProc receiver;
  private final boolean firstOnly;

  private Unpacker(
      Context ctx,
      RubyString packed,
      RubyString template,
      Keywords keywords,
      @Nullable RubyProc receiver,
      boolean firstOnly) {
    Object given = keywords.allowOnly(ctx, "offset").get(ctx, "offset");
    long offset = given == null ? 0 : Convert.toLong(ctx, given);
    if (offset < 0 || offset > packed.length) {
      throw ctx.errors.argumentError(
          offset < 0 ? "offset can't be negative" : "offset outside of string");
    }
    this.ctx = ctx;
    this.packed = packed;
    this.in =
        ByteBuffer.wrap(packed.bytes()).slice(packed.start, packed.length).position((int) offset);
    this.directive = new PackTemplate(ctx, template, "unpack");
    this.results = RubyArray.create(ctx);
    this.receiver = receiver;
    this.firstOnly = firstOnly;
  }

  @Builtin("unpack")
  public static Object unpack(
      Context ctx,
      RubyString self,
      RubyString template,
      Keywords keywords,
      @Nullable RubyProc block) {
    RubyArray results = new Unpacker(ctx, self, template, keywords, block, false).run();
    return block == null ? results : NIL;
  }

  @Builtin("unpack1")
  public static Object unpackFirst(
      Context ctx, RubyString self, RubyString template, Keywords keywords) {
    return new Unpacker(ctx, self, template, keywords, null, true).run().at(0);
  }

  static int utf8Length(long code) {
    return code < 0x80 ? 1 : Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(code) - 1, 5);
  }

  private RubyArray run() {
    while (wantsMore() && directive.advance()) {
      readDirective(directive.star ? in.remaining() : directive.count);
    }
    return results;
  }

  private void readDirective(long count) {
    switch (directive.type) {
      case 'a', 'A', 'Z' -> readText((int) Math.min(count, in.remaining()));
      case 'b', 'B', 'h', 'H' -> readDigits();
      case 'm' -> {
        byte[] data =
            directive.counted && count == 0
                ? TransferEncodings.decodeStrictBase64(in)
                : TransferEncodings.decodeBase64(in);
        if (data == null) {
          throw ctx.errors.argumentError("invalid base64");
        }
        emitBinary(data);
      }
      case 'u' -> emitBinary(TransferEncodings.decodeUu(in));
      case 'M' -> emitBinary(TransferEncodings.decodeQuotedPrintable(in));
      case 'x' -> seek(in.position() + count);
      case 'X' -> seek(in.position() - count);
      case '@' -> seek(directive.star || directive.counted ? count : 0);
      case 'U' -> {
        for (long i = 0; i < count && in.hasRemaining() && wantsMore(); i++) {
          emit(readUtf8());
        }
      }
      case 'w' -> {
        for (long i = 0; i < count && in.hasRemaining() && wantsMore(); i++) {
          readCompressed();
        }
      }
      case 'P' -> readPointers(1, count);
      case 'p' -> readPointers(count, -1);
      default -> readNumbers(count);
    }
  }

  private void readNumbers(long count) {
    int size = directive.size();
    if (size == 0) {
      throw directive.unknownDirective();
    }
    boolean floats = directive.isFloat();
    boolean signed = directive.isSigned();
    int unused = Long.SIZE - 8 * size;
    long available = Math.min(count, in.remaining() / size);
    for (long i = 0; i < available && wantsMore(); i++) {
      long bits = readBits(size);
      if (floats) {
        emit(
            size == Float.BYTES
                ? (double) Float.intBitsToFloat((int) bits)
                : Double.longBitsToDouble(bits));
      } else if (signed) {
        emit((bits << unused) >> unused);
      } else {
        emit(
            bits >= 0
                ? (Object) bits
                : BigInteger.valueOf(bits & Long.MAX_VALUE).setBit(Long.SIZE - 1));
      }
    }
    if (count > available && !directive.star && receiver == null && !firstOnly) {
      if (count - available > RubyArray.MAX_SIZE - results.size) {
        throw ctx.errors.indexError("index " + (count - available) + " too big");
      }
      results.put((int) (results.size + count - available - 1), NIL);
    }
  }

  private long readBits(int size) {
    boolean bigEndian = directive.isBigEndian();
    long bits = 0;
    for (int i = 0; i < size; i++) {
      bits |= (in.get() & 0xffL) << (8 * (bigEndian ? size - 1 - i : i));
    }
    return bits;
  }

  private void readText(int width) {
    int from = in.position();
    int length = directive.type == 'Z' ? 0 : width;
    while (directive.type == 'Z' && length < width && in.get(from + length) != 0) {
      length++;
    }
    while (directive.type == 'A' && length > 0 && (in.get(from + length - 1) & ~' ') == 0) {
      length--;
    }
    byte[] text = new byte[length];
    in.get(from, text)
        .position(
            from + (directive.type == 'Z' && directive.star ? Math.min(length + 1, width) : width));
    emitBinary(text);
  }

  private void readDigits() {
    int bits = directive.digitBits();
    int perByte = 8 / bits;
    long available = (long) in.remaining() * perByte;
    byte[] digits =
        new byte
            [(int)
                Math.min(
                    RubyArray.MAX_SIZE,
                    directive.star ? available : Math.min(directive.count, available))];
    int current = 0;
    for (int i = 0; i < digits.length; i++) {
      if (i % perByte == 0) {
        current = in.get();
      }
      digits[i] =
          (byte) Character.forDigit((current >> directive.shiftOf(i)) & ((1 << bits) - 1), 16);
    }
    emit(RubyString.of(ctx, digits, USASCIIEncoding.INSTANCE));
  }

  private long readUtf8() {
    int given = in.remaining();
    int lead = in.get();
    if (lead >= 0) {
      return lead;
    }
    int length = Integer.numberOfLeadingZeros(~lead << 24);
    String malformed = "malformed UTF-8 character";
    if (length < 2 || length > 6) {
      throw ctx.errors.argumentError(malformed);
    } else if (length > given) {
      throw ctx.errors.argumentError(
          malformed + " (expected " + length + " bytes, given " + given + " bytes)");
    }
    long code = lead & (0x7f >> length);
    for (int i = 1; i < length; i++) {
      int next = in.get();
      if ((next & 0xc0) != 0x80) {
        throw ctx.errors.argumentError(malformed);
      }
      code = code << 6 | (next & 0x3f);
    }
    if (utf8Length(code) < length) {
      throw ctx.errors.argumentError("redundant UTF-8 sequence");
    }
    return code;
  }

  private void readCompressed() {
    BigInteger number = BigInteger.ZERO;
    while (in.hasRemaining()) {
      int next = in.get();
      number = number.shiftLeft(7).add(BigInteger.valueOf(next & 0x7f));
      if (next >= 0) {
        emit(Values.normalize(number));
        return;
      }
    }
  }

  /** With a negative {@code length}, each target ends at its first NUL. */
  private void readPointers(long count, long length) {
    for (long i = 0; i < count && in.remaining() >= Long.BYTES && wantsMore(); i++) {
      long pointer = readBits(Long.BYTES);
      if (pointer == 0) {
        emit(NIL);
        continue;
      }
      RubyString target = Pointers.resolve(ctx, packed, pointer);
      int end = 0;
      while (end < target.length && (length < 0 ? target.byteAt(end) != 0 : end < length)) {
        end++;
      }
      emit(target.slice(ctx, 0, end));
    }
  }

  private void seek(long position) {
    if (position < 0 || position > in.limit()) {
      throw ctx.errors.argumentError(directive.type + " outside of string");
    }
    in.position((int) position);
  }

  private boolean wantsMore() {
    return !firstOnly || results.size == 0;
  }

  private void emitBinary(byte[] bytes) {
    emit(RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE));
  }

  private void emit(Object value) {
    if (receiver == null) {
      results.add(value);
    } else {
      receiver.call(ctx, value);
    }
  }
}
