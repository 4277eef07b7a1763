package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.host.Abi;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The methods of IO that read bytes. */
@CoreModule("IO")
public final class IoReading {
  private IoReading() {}

  @Builtin("read")
  public static @Nullable RubyString read(
      Context ctx, RubyIO self, @Nullable Object length, @Nullable Object buffer) {
    if (length == null || length == NIL) {
      Stream stream = self.forReading(ctx);
      RubyString target = toBuffer(ctx, buffer);
      RubyString all = TextReader.readAll(ctx, stream);
      if (target != null) {
        target.setEncoding(all.encoding());
      }
      return deliver(all, target);
    }
    long count = toLength(ctx, length);
    RubyString target = toBuffer(ctx, buffer);
    RubyString bytes = TextReader.newBuffer(ctx);
    self.forReading(ctx).readFully(ctx, bytes, count);
    RubyString result = deliver(bytes, target);
    return count > 0 && result.length == 0 ? null : result;
  }

  @Builtin("readpartial")
  public static RubyString readPartial(
      Context ctx, RubyIO self, Object length, @Nullable Object buffer) {
    long count = toLength(ctx, length);
    RubyString target = toBuffer(ctx, buffer);
    Stream stream = self.forReading(ctx);
    RubyString bytes = TextReader.newBuffer(ctx);
    if (count > 0) {
      stream.readSome(ctx, bytes, count);
    }
    return requireSome(ctx, deliver(bytes, target), count);
  }

  @Builtin("sysread")
  public static RubyString sysread(Context ctx, RubyIO self, long length, @Nullable Object buffer) {
    if (length < 0) {
      throw ctx.errors.argumentError("negative length");
    } else if (length == 0) {
      return Objects.requireNonNullElse(toBuffer(ctx, buffer), TextReader.newBuffer(ctx));
    }
    self.forReading(ctx).requireNoReadAhead(ctx, "sysread");
    return readPartial(ctx, self, length, buffer);
  }

  @Builtin("read_nonblock")
  public static @Nullable Object readNonblock(
      Context ctx, RubyIO self, Object length, @Nullable Object buffer, Keywords options) {
    boolean raising = IoWaiting.raises(ctx, options);
    long count = toLength(ctx, length);
    RubyString target = toBuffer(ctx, buffer);
    Stream stream = self.forReading(ctx);
    RubyString bytes = TextReader.newBuffer(ctx);
    if (count > 0) {
      if (stream.buffered() == 0) {
        stream.descriptor.setNonblocking(ctx);
        if (Descriptor.poll(ctx, List.of(stream.descriptor), new int[] {Abi.POLLIN}, 0) == null) {
          return IoWaiting.wouldBlock(ctx, "read", "Readable", raising);
        }
      }
      stream.readSome(ctx, bytes, count);
    }
    RubyString result = deliver(bytes, target);
    return !raising && count > 0 && result.length == 0 ? null : requireSome(ctx, result, count);
  }

  @Builtin("pread")
  public static RubyString pread(
      Context ctx, RubyIO self, long length, long offset, @Nullable Object buffer) {
    if (length < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big)");
    }
    RubyString target = toBuffer(ctx, buffer);
    if (length == 0) {
      return target != null ? target : TextReader.newBuffer(ctx);
    }
    Stream stream = self.forReading(ctx);
    int most =
        Math.clamp(stream.status(ctx).size() - offset, Stream.BUFFER_SIZE, RubyArray.MAX_SIZE);
    byte[] bytes = new byte[(int) Math.min(length, most)];
    Integer taken =
        ScheduledIo.read(ctx, "io_pread", stream.descriptor, bytes, 0, bytes.length, offset);
    int count =
        (int)
            stream.call(
                ctx,
                (system, number) -> taken != null ? taken : system.readAt(number, bytes, offset));
    RubyString read = RubyString.of(ctx, Arrays.copyOf(bytes, count), ASCIIEncoding.INSTANCE);
    return requireSome(ctx, deliver(read, target), length);
  }

  @Builtin("getbyte")
  public static Object getByte(Context ctx, RubyIO self) {
    Stream stream = self.forReading(ctx);
    return stream.fill(ctx) ? (Object) (long) (stream.input[stream.inputAt++] & 0xff) : NIL;
  }

  @Builtin("readbyte")
  public static Object readByte(Context ctx, RubyIO self) {
    return require(ctx, getByte(ctx, self));
  }

  @Builtin("each_byte")
  public static Object eachByte(Context ctx, RubyIO self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_byte", Arguments.NONE, null);
    }
    for (Object next = getByte(ctx, self); next != NIL; next = getByte(ctx, self)) {
      block.call(ctx, next);
    }
    return self;
  }

  @Builtin("ungetbyte")
  public static void ungetByte(Context ctx, RubyIO self, Object value) {
    Stream stream = self.forReading(ctx);
    if (value instanceof Number number && Values.isInteger(value)) {
      stream.unread(new byte[] {number.byteValue()}, 0, 1);
    } else if (value != NIL) {
      RubyString bytes = Convert.toStr(ctx, value);
      stream.unread(bytes.bytes(), bytes.start, bytes.length);
    }
  }

  @Builtin({"eof?", "eof"})
  public static boolean isAtEnd(Context ctx, RubyIO self) {
    return !self.forReading(ctx).fill(ctx);
  }

  public static Object require(Context ctx, @Nullable Object read) {
    if (read == null || read == NIL) {
      throw Stream.endOfFile(ctx);
    }
    return read;
  }

  static long toLength(Context ctx, Object length) {
    long count = Convert.toLong(ctx, length);
    if (count < 0) {
      throw ctx.errors.argumentError("negative length " + count + " given");
    }
    return count;
  }

  private static RubyString requireSome(Context ctx, RubyString read, long wanted) {
    if (wanted > 0 && read.length == 0) {
      throw Stream.endOfFile(ctx);
    }
    return read;
  }

  public static @Nullable RubyString toBuffer(Context ctx, @Nullable Object buffer) {
    if (buffer == null || buffer == NIL) {
      return null;
    }
    RubyString target = Convert.toStr(ctx, buffer);
    target.checkFrozen(ctx);
    return target;
  }

  /** The caller's buffer, if there is one, takes the bytes and keeps its encoding. */
  private static RubyString deliver(RubyString bytes, @Nullable RubyString target) {
    if (target == null) {
      return bytes;
    }
    target.length = 0;
    target.appendBytes(bytes.bytes(), bytes.start, bytes.length);
    return target;
  }
}
