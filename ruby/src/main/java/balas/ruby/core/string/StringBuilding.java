package balas.ruby.core.string;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.LongWork;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.Locale;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Joining, repeating, padding and reversing. */
@CoreModule("String")
public final class StringBuilding {
  /** The most bytes that are repeated between checks for a stop. */
  private static final int MAX_COPY = 1 << 24;

  private StringBuilding() {}

  @Builtin(value = "+", effect = Effect.READS)
  public static RubyString plus(Context ctx, RubyString self, RubyString other) {
    Encoding joint = Characters.jointEncoding(ctx, self, other);
    RubyString sum =
        RubyString.buffer(ctx, checkSize(ctx, (long) self.length + other.length), joint);
    sum.appendAlike(self);
    sum.appendAlike(other);
    return sum;
  }

  @Builtin(value = "*", effect = Effect.READS)
  public static RubyString times(Context ctx, RubyString self, long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("negative argument");
    } else if (self.length > 0 && count > Long.MAX_VALUE / self.length) {
      throw ctx.errors.argumentError("argument too big");
    }
    int size = checkSize(ctx, count * self.length);
    RubyString product = RubyString.buffer(ctx, size, self.encoding());
    appendRepeated(product, self, size);
    return product;
  }

  /** Appends {@code size} bytes of {@code unit} over and over. */
  private static void appendRepeated(RubyString out, RubyString unit, int size) {
    if (unit.length == 1 && size <= MAX_COPY) {
      out.appendCopies((byte) unit.byteAt(0), size);
      return;
    }
    int base = out.length;
    out.appendBytes(unit, 0, Math.min(size, unit.length));
    for (int done = unit.length; done < size; done = out.length - base) {
      LongWork.checkStopBefore(done);
      int whole = done <= MAX_COPY ? done : Math.max(1, MAX_COPY / unit.length) * unit.length;
      out.appendBytes(out, base, Math.min(whole, size - done));
    }
  }

  static int checkSize(Context ctx, long size) {
    if (size > RubyArray.MAX_SIZE) {
      throw ctx.errors.raise(ErrorClass.NO_MEMORY_ERROR, "failed to allocate memory");
    }
    return (int) size;
  }

  @Builtin("<<")
  public static RubyString append(Context ctx, RubyString self, Object other) {
    if (other instanceof RubyString string) {
      self.checkFrozen(ctx);
      self.append(ctx, string);
    } else if (other instanceof Long code) {
      appendCodePoint(ctx, self, code);
    } else if (other instanceof BigInteger) {
      throw ctx.errors.rangeError("bignum out of char range");
    } else {
      return append(ctx, self, Convert.toStr(ctx, other));
    }
    return self;
  }

  private static void appendCodePoint(Context ctx, RubyString self, long code) {
    Encoding encoding = self.encoding();
    boolean bytewise = encoding.isSingleByte() || encoding.isDummy();
    if (code < 0 || code > (bytewise ? 0xFF : encoding.isUnicode() ? 0x10FFFF : 0xFFFFFFFFL)) {
      throw ctx.errors.rangeError(code + " out of char range");
    } else if (code >= 0x80 && !bytewise && Characters.widthOf(encoding, code) < 0) {
      throw ctx.errors.rangeError(
          "invalid codepoint 0x"
              + Long.toHexString(code).toUpperCase(Locale.ROOT)
              + " in "
              + encoding);
    }
    self.checkFrozen(ctx);
    if (encoding == USASCIIEncoding.INSTANCE && code >= 0x80) {
      self.setEncoding(ASCIIEncoding.INSTANCE);
    }
    if (encoding.isDummy()) {
      self.appendByte((int) code);
    } else {
      self.appendCode((int) code);
    }
  }

  @Builtin("concat")
  public static RubyString concat(Context ctx, RubyString self, Object[] others) {
    self.checkFrozen(ctx);
    if (others.length == 1) {
      return append(ctx, self, others[0]);
    }
    RubyString tail = RubyString.buffer(ctx, 0, self.encoding());
    for (Object other : others) {
      append(ctx, tail, other);
    }
    return append(ctx, self, tail);
  }

  @Builtin("prepend")
  public static RubyString prepend(Context ctx, RubyString self, Object[] others) {
    self.checkFrozen(ctx);
    RubyString head = RubyString.buffer(ctx, 0, self.encoding());
    for (Object other : others) {
      head.append(ctx, Convert.toStr(ctx, other));
    }
    self.splice(ctx, 0, 0, head);
    return self;
  }

  @Builtin("insert")
  public static RubyString insert(Context ctx, RubyString self, long index, RubyString other) {
    if (index == -1) {
      return append(ctx, self, other);
    }
    long position = index < 0 ? index + 1 + Characters.length(self) : index;
    int offset = position < 0 ? -1 : Characters.offsetOf(self, position);
    if (offset < 0) {
      throw ctx.errors.indexError("index " + (index < 0 ? index + 1 : index) + " out of string");
    }
    self.checkFrozen(ctx);
    self.splice(ctx, offset, 0, other);
    return self;
  }

  @Builtin("clear")
  public static RubyString clear(Context ctx, RubyString self) {
    self.checkFrozen(ctx);
    self.adopt(RubyString.buffer(ctx, 0, self.encoding()));
    return self;
  }

  @Builtin(value = "reverse", effect = Effect.READS)
  public static RubyString reverse(Context ctx, RubyString self) {
    byte[] reversed = new byte[self.length];
    if (Characters.isSingleByte(self)) {
      for (int at = 0; at < self.length; at++) {
        reversed[self.length - 1 - at] = self.bytes()[self.start + at];
      }
    } else {
      for (int at = 0; at < self.length; ) {
        int width = Characters.widthAt(self, at);
        System.arraycopy(self.bytes(), self.start + at, reversed, self.length - at - width, width);
        at += width;
      }
    }
    return RubyString.of(ctx, reversed, self.encoding());
  }

  @Builtin("reverse!")
  public static RubyString reverseInPlace(Context ctx, RubyString self) {
    self.checkFrozen(ctx);
    self.adopt(reverse(ctx, self));
    return self;
  }

  @Builtin(value = "ljust", effect = Effect.READS)
  public static RubyString justifyLeft(
      Context ctx, RubyString self, long width, @Nullable RubyString padding) {
    return pad(ctx, self, 0, shortfall(self, width), padding);
  }

  @Builtin(value = "rjust", effect = Effect.READS)
  public static RubyString justifyRight(
      Context ctx, RubyString self, long width, @Nullable RubyString padding) {
    return pad(ctx, self, shortfall(self, width), 0, padding);
  }

  @Builtin(value = "center", effect = Effect.READS)
  public static RubyString center(
      Context ctx, RubyString self, long width, @Nullable RubyString padding) {
    long missing = shortfall(self, width);
    return pad(ctx, self, missing / 2, missing - missing / 2, padding);
  }

  private static long shortfall(RubyString self, long width) {
    return Math.max(0, Math.max(0, width) - Characters.length(self));
  }

  private static RubyString pad(
      Context ctx, RubyString self, long left, long right, @Nullable RubyString given) {
    RubyString padding = given;
    if (padding == null) {
      padding = RubyString.buffer(ctx, 4, self.encoding());
      if (self.encoding().isDummy()) {
        padding.appendByte(' ');
      } else {
        padding.appendCode(' ');
      }
    }
    Encoding joint = Characters.jointEncoding(ctx, self, padding);
    if (padding.length == 0) {
      throw ctx.errors.argumentError("zero width padding");
    } else if (left + right == 0) {
      return self.copy(ctx);
    } else if (left + right > RubyArray.MAX_SIZE) {
      throw ctx.errors.argumentError("argument too big");
    }
    long before = paddingSize(padding, left);
    long after = paddingSize(padding, right);
    RubyString out = RubyString.buffer(ctx, checkSize(ctx, before + self.length + after), joint);
    appendRepeated(out, padding, (int) before);
    out.appendAlike(self);
    appendRepeated(out, padding, (int) after);
    return out;
  }

  private static long paddingSize(RubyString padding, long characters) {
    if (padding.length == 1) {
      return characters;
    }
    int unit = Characters.length(padding);
    return characters / unit * padding.length + Characters.offsetOf(padding, characters % unit);
  }
}
