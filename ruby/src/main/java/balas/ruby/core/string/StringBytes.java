package balas.ruby.core.string;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.RangeBounds;
import balas.ruby.host.Answer;
import balas.ruby.host.OsString;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The methods that see a string as bytes. */
@CoreModule("String")
public final class StringBytes {
  private StringBytes() {}

  @Builtin(value = "bytesize", effect = Effect.READS)
  public static long byteSize(RubyString self) {
    return self.length;
  }

  @Builtin(value = "getbyte", effect = Effect.READS)
  public static Object getByte(RubyString self, long index) {
    long offset = index < 0 ? index + self.length : index;
    return offset < 0 || offset >= self.length ? NIL : (Object) (long) self.byteAt((int) offset);
  }

  @Builtin("setbyte")
  public static Object setByte(Context ctx, RubyString self, long index, Object value) {
    int low = ((Number) Convert.toInteger(ctx, value)).intValue();
    long offset = index < 0 ? index + self.length : index;
    if (offset < 0 || offset >= self.length) {
      throw ctx.errors.indexError("index " + index + " out of string");
    }
    self.checkFrozen(ctx);
    self.setByte((int) offset, low);
    return value;
  }

  @Builtin("bytes")
  public static Object bytes(Context ctx, RubyString self, @Nullable RubyProc block) {
    if (block != null) {
      for (int at = 0; at < self.length; at++) {
        block.call(ctx, (long) self.byteAt(at));
      }
      return self;
    }
    long[] values = new long[self.length];
    for (int at = 0; at < values.length; at++) {
      values[at] = self.byteAt(at);
    }
    return RubyArray.ofLongs(ctx, values);
  }

  @Builtin("byteslice")
  public static @Nullable RubyString byteSlice(
      Context ctx, RubyString self, Object first, @Nullable Object count) {
    if (count != null) {
      return slice(ctx, self, Convert.toLong(ctx, first), Convert.toLong(ctx, count));
    } else if (first instanceof RubyRange range) {
      RangeBounds bounds = RangeBounds.resolve(ctx, range, self.length);
      return bounds == null ? null : slice(ctx, self, bounds.start(), bounds.length());
    }
    long index = Convert.toLong(ctx, first);
    return index == self.length || self.length == 0 ? null : slice(ctx, self, index, 1);
  }

  private static @Nullable RubyString slice(Context ctx, RubyString self, long index, long count) {
    long from = index < 0 ? index + self.length : index;
    return from < 0 || from > self.length || count < 0
        ? null
        : self.slice(ctx, (int) from, (int) Math.min(count, self.length - from));
  }

  @Builtin("bytesplice")
  public static RubyString byteSplice(Context ctx, RubyString self, Object[] arguments) {
    int given = arguments.length;
    if (given < 2 || given > 5) {
      throw ctx.errors.wrongArgumentCount(given, 2, 5);
    } else if (given == 4) {
      throw ctx.errors.argumentError("wrong number of arguments (given 4, expected 2, 3, or 5)");
    }
    boolean byRange = given == 2 || (given == 3 && !Values.isInteger(arguments[0]));
    int sourceAt = byRange ? 1 : 2;
    RangeBounds wanted = readBounds(ctx, self, arguments, 0, byRange);
    RubyString source = Convert.toStr(ctx, arguments[sourceAt]);
    RangeBounds part =
        given == sourceAt + 1
            ? new RangeBounds(0, source.length)
            : readBounds(ctx, source, arguments, sourceAt + 1, byRange);
    RangeBounds target = checkBounds(ctx, self, wanted);
    part = checkBounds(ctx, source, part);
    Encoding joint = Characters.jointEncoding(ctx, self, source);
    RubyString inserted = source.slice(ctx, (int) part.start(), (int) part.length());
    self.checkFrozen(ctx);
    self.splice(ctx, (int) target.start(), (int) target.length(), inserted);
    self.setEncoding(joint);
    return self;
  }

  private static RangeBounds readBounds(
      Context ctx, RubyString string, Object[] arguments, int at, boolean byRange) {
    if (!byRange) {
      return new RangeBounds(
          Convert.toLong(ctx, arguments[at]), Convert.toLong(ctx, arguments[at + 1]));
    } else if (arguments[at] instanceof RubyRange range) {
      return RangeBounds.resolveOrRaise(ctx, range, string.length);
    }
    throw ctx.errors.wrongType(arguments[at], "Range");
  }

  private static RangeBounds checkBounds(Context ctx, RubyString string, RangeBounds bounds) {
    long from = bounds.start() < 0 ? bounds.start() + string.length : bounds.start();
    if (bounds.length() < 0) {
      throw ctx.errors.indexError("negative length " + bounds.length());
    } else if (from < 0 || from > string.length) {
      throw ctx.errors.indexError("index " + bounds.start() + " out of string");
    }
    long count = Math.min(bounds.length(), string.length - from);
    Characters.checkBoundary(ctx, string, (int) from);
    Characters.checkBoundary(ctx, string, (int) (from + count));
    return new RangeBounds(from, count);
  }

  @Builtin("append_as_bytes")
  public static RubyString appendAsBytes(Context ctx, RubyString self, Object[] parts) {
    self.checkFrozen(ctx);
    for (Object part : parts) {
      if (!(part instanceof RubyString) && !Values.isInteger(part)) {
        throw ctx.errors.typeError(
            "wrong argument type " + ctx.classOf(part) + " (expected String or Integer)");
      }
    }
    int ownLength = self.length;
    for (Object part : parts) {
      if (part instanceof RubyString string) {
        self.appendBytes(string, 0, string == self ? ownLength : string.length);
      } else {
        self.appendByte(((Number) part).intValue());
      }
    }
    return self;
  }

  @Builtin("crypt")
  public static RubyString crypt(Context ctx, RubyString self, RubyString salt) {
    for (RubyString string : List.of(self, salt)) {
      if (string.encoding().minLength() > 1) {
        throw ctx.errors.argumentError("wide char encoding: " + string.encoding());
      }
    }
    String phrase = OsString.decode(self.bytes(), self.start, self.length);
    if (salt.length < 2 || salt.byteAt(0) == 0 || salt.byteAt(1) == 0) {
      throw ctx.errors.argumentError("salt too short (need >=2 bytes)");
    } else if (phrase.indexOf(0) >= 0) {
      throw ctx.errors.argumentError("string contains null byte");
    }
    Answer<String> made =
        ctx.runtime
            .host
            .posix()
            .inquiries()
            .crypt(phrase, OsString.decode(salt.bytes(), salt.start, salt.length));
    String hash = Errno.check(ctx, made, null, "crypt");
    return RubyString.of(ctx, OsString.encode(hash), ASCIIEncoding.INSTANCE);
  }

  @Builtin("sum")
  public static long sum(Context ctx, RubyString self, @Nullable Object bits) {
    int width = bits == null ? 16 : Convert.toInt(ctx, bits);
    long sum = 0;
    for (int at = 0; at < self.length; at++) {
      sum += self.byteAt(at);
    }
    return width <= 0 || width >= Long.SIZE ? sum : sum & ((1L << width) - 1);
  }
}
