package balas.ruby.core.format;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;

/** {@code Array#pack}. */
@CoreModule("Array")
public final class Packer {
  private final Context ctx;
  private final RubyArray values;
  private final PackTemplate directive;
  private final RubyString out;
  private int taken;

  private Packer(Context ctx, RubyArray values, RubyString template, RubyString out) {
    this.ctx = ctx;
    this.values = values;
    this.directive = new PackTemplate(ctx, template, "pack");
    this.out = out;
  }

  @Builtin("pack")
  public static RubyString pack(
      Context ctx, RubyArray self, RubyString template, Keywords keywords) {
    Object buffer = Values.orNil(keywords.allowOnly(ctx, "buffer").get(ctx, "buffer"));
    if (buffer == NIL) {
      return new Packer(ctx, self, template, new RubyString(ctx.classes.string.bareShape)).run();
    } else if (buffer instanceof RubyString string) {
      string.checkFrozen(ctx);
      return new Packer(ctx, self, template, string).run();
    }
    throw ctx.errors.typeError("buffer must be String, not " + ctx.classOf(buffer).displayName());
  }

  private RubyString run() {
    // The result is text only if every directive writes text.
    Encoding encoding = USASCIIEncoding.INSTANCE;
    while (directive.advance()) {
      if (encoding != ASCIIEncoding.INSTANCE && "mMu".indexOf(directive.type) < 0) {
        encoding = directive.type == 'U' ? UTF8Encoding.INSTANCE : ASCIIEncoding.INSTANCE;
      }
      writeDirective();
    }
    if (encoding != ASCIIEncoding.INSTANCE) {
      out.setEncoding(encoding);
    }
    return out;
  }

  private void writeDirective() {
    long count = directive.star ? 0 : directive.count;
    switch (directive.type) {
      case 'a', 'A', 'Z' -> writeText(nextStringOrEmpty());
      case 'b', 'B', 'h', 'H' -> writeDigits(nextStringOrEmpty());
      case 'm' ->
          write(
              TransferEncodings.encodeBase64(
                  Convert.toStr(ctx, next()).toBytes(), directive.count));
      case 'u' ->
          write(TransferEncodings.encodeUu(Convert.toStr(ctx, next()).toBytes(), directive.count));
      case 'M' ->
          write(
              TransferEncodings.encodeQuotedPrintable(
                  Values.asString(ctx, next()).toBytes(), directive.count));
      case 'x' -> fill(0, count);
      case 'X' -> {
        if (count > out.length) {
          throw ctx.errors.argumentError("X outside of string");
        }
        out.length -= (int) count;
        out.modify(out.length);
      }
      case '@' -> resize(count);
      case 'P' -> writePointer(directive.count);
      default -> writeValues(directive.star ? values.size - taken : count);
    }
  }

  private void writeValues(long count) {
    int size = directive.size();
    if (size == 0 && "Uwp".indexOf(directive.type) < 0) {
      throw directive.unknownDirective();
    }
    boolean floats = directive.isFloat();
    if (!floats
        && size > 0
        && count <= values.size - taken
        && values.store instanceof long[] longs) {
      int at = extend(count * size);
      for (long i = 0; i < count; i++, at += size) {
        putNumber(longs[values.start + taken++], size, at);
      }
      return;
    }
    for (long i = 0; i < count; i++) {
      if (floats) {
        double number = Convert.toDouble(ctx, next());
        writeNumber(
            size == Float.BYTES
                ? Float.floatToRawIntBits((float) number)
                : Double.doubleToRawLongBits(number),
            size);
      } else if (size > 0) {
        writeNumber(nextInteger().longValue(), size);
      } else if (directive.type == 'U') {
        writeUtf8(Convert.toLong(ctx, nextInteger()));
      } else if (directive.type == 'w') {
        Number number = nextInteger();
        writeCompressed(
            number instanceof BigInteger big ? big : BigInteger.valueOf(number.longValue()));
      } else {
        writePointer(0);
      }
    }
  }

  private void writeNumber(long bits, int size) {
    putNumber(bits, size, extend(size));
  }

  private void putNumber(long bits, int size, int at) {
    byte[] bytes = out.bytes();
    long ordered =
        directive.isBigEndian() ? Long.reverseBytes(bits) >>> (Long.SIZE - Byte.SIZE * size) : bits;
    bytes[at] = (byte) ordered;
    if (size > 1) {
      bytes[at + 1] = (byte) (ordered >> 8);
    }
    if (size > 2) {
      bytes[at + 2] = (byte) (ordered >> 16);
      bytes[at + 3] = (byte) (ordered >> 24);
    }
    for (int i = Integer.BYTES; i < size; i++) {
      bytes[at + i] = (byte) (ordered >> (Byte.SIZE * i));
    }
  }

  private void writeText(RubyString text) {
    long width = directive.star ? text.length + (directive.type == 'Z' ? 1L : 0) : directive.count;
    int copied = (int) Math.min(width, text.length);
    out.appendBytes(text.bytes(), text.start, copied);
    fill(directive.type == 'A' ? ' ' : 0, width - copied);
  }

  private void writeDigits(RubyString digits) {
    long wanted = directive.star ? digits.length : directive.count;
    int given = (int) Math.min(wanted, digits.length);
    int bits = directive.digitBits();
    byte[] packed = new byte[Math.ceilDiv(given, 8 / bits)];
    for (int i = 0; i < given; i++) {
      int digit = digits.byteAt(i);
      boolean letter = (digit | 0x20) >= 'a' && (digit | 0x20) <= 'z';
      int value = bits == 1 ? digit & 1 : (letter ? digit + 9 : digit) & 15;
      packed[i / (8 / bits)] |= (byte) (value << directive.shiftOf(i));
    }
    write(packed);
    // CRuby pads a byte for every two missing digits, even if they are bits.
    fill(0, bits == 1 ? (wanted - given + 1) / 2 : Math.ceilDiv(wanted, 2) - packed.length);
  }

  /** The original UTF-8, of up to six bytes. */
  private void writeUtf8(long code) {
    if (code < 0 || code > Integer.MAX_VALUE) {
      throw ctx.errors.rangeError("pack(U): value out of range");
    }
    int length = Unpacker.utf8Length(code);
    int at = extend(length);
    out.bytes()[at] = (byte) (length == 1 ? code : 0xff00 >> length | code >> (6 * (length - 1)));
    for (int i = 1; i < length; i++) {
      out.bytes()[at + i] = (byte) (0x80 | ((code >> (6 * (length - 1 - i))) & 0x3f));
    }
  }

  private void writeCompressed(BigInteger number) {
    if (number.signum() < 0) {
      throw ctx.errors.argumentError("can't compress negative numbers");
    }
    byte[] groups = new byte[Math.max(1, Math.ceilDiv(number.bitLength(), 7))];
    Arrays.fill(groups, 0, groups.length - 1, (byte) 0x80);
    for (int bit = 0; bit < number.bitLength(); bit++) {
      groups[groups.length - 1 - bit / 7] |= (byte) (number.testBit(bit) ? 1 << (bit % 7) : 0);
    }
    write(groups);
  }

  private void writePointer(long needed) {
    Object value = next();
    RubyString target = value == NIL ? null : Convert.toStr(ctx, value);
    if (target != null && target.length < needed) {
      throw ctx.errors.argumentError(
          "too short buffer for P(" + target.length + " for " + needed + ")");
    }
    writeNumber(target == null ? 0 : Pointers.register(ctx, out, target), Long.BYTES);
  }

  private void write(byte[] bytes) {
    out.appendBytes(bytes, 0, bytes.length);
  }

  private void resize(long length) {
    fill(0, Math.max(length - out.length, 0));
    out.length = (int) length;
  }

  private void fill(int value, long count) {
    int at = extend(count);
    Arrays.fill(out.bytes(), at, out.start + out.length, (byte) value);
  }

  /** Lengthens the result, and returns where the new bytes start in its array. */
  private int extend(long count) {
    if (count > RubyArray.MAX_SIZE - out.length) {
      throw ctx.errors.argumentError("string size too big");
    }
    out.modify(out.length + (int) count);
    out.length += (int) count;
    return out.start + out.length - (int) count;
  }

  private Number nextInteger() {
    return (Number) Convert.toInteger(ctx, next());
  }

  private RubyString nextStringOrEmpty() {
    Object value = next();
    return value == NIL ? RubyString.ofAscii(ctx, "") : Convert.toStr(ctx, value);
  }

  private Object next() {
    if (taken >= values.size) {
      throw ctx.errors.argumentError("too few arguments");
    }
    return values.get(taken++);
  }
}
