package balas.ruby.stdlib.stringio;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.io.IoReading;
import balas.ruby.core.string.Characters;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The methods of StringIO that read bytes and characters. */
@CoreModule("StringIO")
public final class StringIoReading {
  private StringIoReading() {}

  @Builtin("read")
  public static @Nullable RubyString read(
      Context ctx, RubyStringIO self, @Nullable Object givenLength, @Nullable Object givenBuffer) {
    Tape tape = self.forReading(ctx);
    RubyString buffer = IoReading.toBuffer(ctx, givenBuffer);
    if (givenLength == null || givenLength == NIL) {
      RubyString rest = tape.take(ctx, tape.remaining(), tape.encoding());
      if (buffer == null) {
        return tape.absent ? null : rest;
      }
      buffer.adopt(rest);
      return buffer;
    }
    long length = Convert.toLong(ctx, givenLength);
    if (length < 0) {
      throw ctx.errors.argumentError("negative length " + length + " given");
    }
    int count = (int) Math.min(length, tape.remaining());
    RubyString bytes = into(buffer, tape.take(ctx, count, ASCIIEncoding.INSTANCE));
    return count == 0 && length > 0 ? null : bytes;
  }

  /** A buffer keeps its encoding. */
  private static RubyString into(@Nullable RubyString buffer, RubyString bytes) {
    if (buffer == null) {
      return bytes;
    }
    bytes.setEncoding(buffer.encoding());
    buffer.adopt(bytes);
    return buffer;
  }

  @Builtin("pread")
  public static Object readAt(
      Context ctx, RubyStringIO self, long length, Object givenOffset, @Nullable Object buffer) {
    if (length < 0) {
      throw ctx.errors.argumentError("negative string size (or size too big): " + length);
    } else if (length == 0) {
      return buffer == null || buffer == NIL
          ? RubyString.buffer(ctx, 0, ASCIIEncoding.INSTANCE)
          : buffer;
    }
    long offset = Convert.toLong(ctx, givenOffset);
    if (offset < 0) {
      throw Errno.raise(ctx, OsError.EINVAL, "pread: Invalid offset argument: " + offset);
    }
    Tape view = new Tape(self.forReading(ctx).string, false);
    view.position = offset;
    RubyString target = IoReading.toBuffer(ctx, buffer);
    int count = (int) Math.min(length, view.remaining());
    return IoReading.require(
        ctx, count == 0 ? null : into(target, view.peek(ctx, count, ASCIIEncoding.INSTANCE)));
  }

  @Builtin({"sysread", "readpartial"})
  public static Object systemRead(Context ctx, Object self, Object[] arguments) {
    return IoReading.require(ctx, ctx.send(self, "read", arguments));
  }

  @Builtin("read_nonblock")
  public static @Nullable Object readNonblock(
      Context ctx, RubyStringIO self, Object length, @Nullable Object buffer, Keywords options) {
    RubyString bytes = read(ctx, self, length, buffer);
    return options.flag(ctx, "exception", true) ? IoReading.require(ctx, bytes) : bytes;
  }

  @Builtin("getbyte")
  public static Object getByte(Context ctx, RubyStringIO self) {
    Tape tape = self.forReading(ctx);
    return tape.remaining() == 0 ? NIL : (Object) (long) tape.string.byteAt((int) tape.position++);
  }

  @Builtin("readbyte")
  public static Object readByte(Context ctx, Object self) {
    return IoReading.require(ctx, ctx.send(self, "getbyte"));
  }

  @Builtin("each_byte")
  public static Object eachByte(Context ctx, RubyStringIO self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_byte", Arguments.NONE, null);
    }
    for (Object next = getByte(ctx, self); next != NIL; next = getByte(ctx, self)) {
      block.call(ctx, next);
    }
    return self;
  }

  @Builtin("getc")
  public static @Nullable RubyString getCharacter(Context ctx, RubyStringIO self) {
    Tape tape = self.forReading(ctx);
    if (tape.remaining() == 0) {
      return null;
    }
    Encoding encoding = tape.encoding();
    RubyString head = tape.peek(ctx, Math.min(encoding.maxLength(), tape.remaining()), encoding);
    head.narrow(0, Characters.widthAt(head, 0));
    tape.position += head.length;
    return head;
  }

  @Builtin("readchar")
  public static Object readCharacter(Context ctx, Object self) {
    return IoReading.require(ctx, ctx.send(self, "getc"));
  }

  @Builtin("each_char")
  public static Object eachCharacter(Context ctx, RubyStringIO self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_char", Arguments.NONE, null);
    }
    for (RubyString next = getCharacter(ctx, self); next != null; next = getCharacter(ctx, self)) {
      block.call(ctx, next);
    }
    return self;
  }

  @Builtin("each_codepoint")
  public static Object eachCodePoint(Context ctx, RubyStringIO self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_codepoint", Arguments.NONE, null);
    }
    for (RubyString next = getCharacter(ctx, self); next != null; next = getCharacter(ctx, self)) {
      block.call(ctx, Integer.toUnsignedLong(Characters.checkedCodeAt(ctx, next, 0)));
    }
    return self;
  }
}
