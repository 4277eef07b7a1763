package balas.ruby.stdlib.stringio;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.io.IoWriting;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;

/** The methods of StringIO that change its string. */
@CoreModule("StringIO")
public final class StringIoWriting {
  private StringIoWriting() {}

  @Builtin("write")
  public static long write(Context ctx, RubyStringIO self, Object[] values) {
    self.forWriting(ctx);
    long total = 0;
    for (Object value : values) {
      RubyString text = Values.asString(ctx, value);
      Tape tape = self.forWriting(ctx);
      total += put(ctx, tape, converted(ctx, text, tape.encoding()));
    }
    return total;
  }

  /** Text that cannot be converted is an error, unless it never claimed to be text. */
  private static RubyString converted(Context ctx, RubyString text, Encoding target) {
    if (text.encoding() == target
        || isRaw(target)
        || isRaw(text.encoding())
        || (text.isAscii() && target.isAsciiCompatible())) {
      return text;
    }
    try {
      return Transcoding.convert(ctx, text, target);
    } catch (RaiseException failure) {
      if (failure.isA(ctx, ErrorClass.ENCODING_ERROR)) {
        throw RubyString.incompatible(ctx, target, text.encoding());
      }
      throw failure;
    }
  }

  private static boolean isRaw(Encoding encoding) {
    return encoding == ASCIIEncoding.INSTANCE || encoding == USASCIIEncoding.INSTANCE;
  }

  private static int put(Context ctx, Tape tape, RubyString text) {
    int length = text.length;
    if (length == 0 || tape.absent) {
      return 0;
    }
    RubyString string = modifiable(ctx, tape);
    if (tape.appending) {
      tape.position = string.length;
    }
    if (tape.position != string.length) {
      tape.overwrite(ctx, tape.position, text);
    } else if (string.encoding() == USASCIIEncoding.INSTANCE
        && text.encoding() != ASCIIEncoding.INSTANCE) {
      string.append(ctx, text);
    } else {
      string.appendBytes(text, 0, length);
    }
    tape.position += length;
    return length;
  }

  private static RubyString modifiable(Context ctx, Tape tape) {
    if (tape.string.isFrozen()) {
      throw RubyStringIO.error(ctx, "not modifiable string");
    }
    tape.string.checkFrozen(ctx);
    return tape.string;
  }

  @Builtin("syswrite")
  public static Object systemWrite(Context ctx, Object self, Object value) {
    return ctx.send(self, "write", value);
  }

  @Builtin("write_nonblock")
  public static Object writeNonblock(Context ctx, Object self, Object value, Keywords ignored) {
    return systemWrite(ctx, self, value);
  }

  @Builtin("<<")
  public static Object append(Context ctx, Object self, Object value) {
    return IoWriting.append(ctx, self, value);
  }

  @Builtin("print")
  public static void print(Context ctx, Object self, Object[] values, SpecialVariables specials) {
    IoWriting.print(ctx, self, values, specials);
  }

  @Builtin("printf")
  public static void printf(Context ctx, Object self, Object[] values) {
    IoWriting.printf(ctx, self, values);
  }

  @Builtin("puts")
  public static void puts(Context ctx, Object self, Object[] values) {
    IoWriting.puts(ctx, self, values);
  }

  @Builtin("putc")
  public static Object putCharacter(Context ctx, RubyStringIO self, Object value) {
    self.forWriting(ctx);
    return IoWriting.putc(ctx, self, value);
  }

  @Builtin("truncate")
  public static long truncate(Context ctx, RubyStringIO self, Object given) {
    Tape tape = self.forWriting(ctx);
    long length = Convert.toLong(ctx, given);
    if (length < 0) {
      throw Errno.raise(ctx, OsError.EINVAL, "negative length");
    } else if (!tape.absent) {
      tape.string.checkFrozen(ctx);
      tape.resize(ctx, length);
    }
    return 0;
  }

  @Builtin("ungetc")
  public static void ungetCharacter(Context ctx, RubyStringIO self, Object value) {
    Tape tape = self.forReading(ctx);
    modifiable(ctx, tape);
    if (value != NIL) {
      Encoding encoding = tape.encoding();
      RubyString text =
          Convert.toStr(
              ctx,
              Values.isInteger(value)
                  ? ctx.send(value, "chr", Encodings.toObject(ctx, encoding))
                  : value);
      unread(ctx, tape, converted(ctx, text, encoding));
    }
  }

  @Builtin("ungetbyte")
  public static void ungetByte(Context ctx, RubyStringIO self, Object value) {
    Tape tape = self.forReading(ctx);
    modifiable(ctx, tape);
    if (Values.isInteger(value)) {
      byte[] low = {((Number) value).byteValue()};
      unread(ctx, tape, RubyString.of(ctx, low, ASCIIEncoding.INSTANCE));
    } else if (value != NIL) {
      unread(ctx, tape, Convert.toStr(ctx, value));
    }
  }

  /** What does not fit before the position is made room for. */
  private static void unread(Context ctx, Tape tape, RubyString text) {
    if (tape.absent || text.length == 0) {
      return;
    }
    RubyString written = text.copy(ctx);
    if (text.length > tape.position) {
      written.appendBytes(tape.string, tape.string.length - tape.remaining(), tape.remaining());
    }
    long start = Math.max(tape.position - text.length, 0);
    tape.overwrite(ctx, start, written);
    tape.position = start;
  }
}
