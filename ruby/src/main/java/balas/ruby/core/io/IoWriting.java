package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.format.Sprintf;
import balas.ruby.core.string.Characters;
import balas.ruby.host.Descriptors;
import balas.ruby.host.OsError;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.Objects;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;

/** The methods of IO that write. Those that format do so through {@code write}, on any receiver. */
@CoreModule("IO")
public final class IoWriting {
  static final RubySymbol WRITE = RubySymbol.of("write");
  static final StringLiteral NEWLINE =
      new StringLiteral(new byte[] {'\n'}, USASCIIEncoding.INSTANCE);

  private IoWriting() {}

  @Builtin("write")
  public static long write(Context ctx, RubyIO self, Object[] values) {
    Stream stream = values.length == 1 ? null : self.forWriting(ctx);
    RubyString[] parts = new RubyString[values.length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = Values.asString(ctx, values[i]);
    }
    long total = 0;
    for (int i = 0; i < parts.length; i++) {
      if (parts[i].length > 0) {
        stream = self.forWriting(ctx);
        parts[i] = stream.transcoder().encode(ctx, parts[i]);
        total += parts[i].length;
      }
    }
    if (stream != null) {
      stream.write(ctx, parts, total);
    }
    return total;
  }

  @Builtin("syswrite")
  public static long syswrite(Context ctx, RubyIO self, Object value) {
    RubyString bytes = Values.asString(ctx, value);
    Stream stream = self.forWriting(ctx);
    if (stream.hasOutput()) {
      Warnings.warn(ctx, "syswrite for buffered IO");
    }
    return stream.check(
        ctx, stream.descriptor.write(ctx, bytes.bytes(), bytes.start, bytes.length), null);
  }

  @Builtin("write_nonblock")
  public static Object writeNonblock(Context ctx, RubyIO self, Object value, Keywords options) {
    boolean raising = IoWaiting.raises(ctx, options);
    RubyString bytes = Values.asString(ctx, value);
    Stream stream = self.forWriting(ctx);
    stream.flush(ctx);
    stream.descriptor.setNonblocking(ctx);
    int count =
        ctx.runtime
            .host
            .posix()
            .streams()
            .write(stream.descriptor.number, bytes.bytes(), bytes.start, bytes.length);
    return count == OsError.EAGAIN.result()
        ? IoWaiting.wouldBlock(ctx, "write", "Writable", raising)
        : (Object) stream.check(ctx, count, null);
  }

  @Builtin("pwrite")
  public static long pwrite(Context ctx, RubyIO self, Object value, Object offset) {
    RubyString bytes = Values.asString(ctx, value);
    long position = Convert.toLong(ctx, offset);
    Stream stream = self.forWriting(ctx);
    Integer taken =
        ScheduledIo.write(
            ctx,
            "io_pwrite",
            stream.descriptor,
            bytes.bytes(),
            bytes.start,
            bytes.length,
            position);
    return stream.call(
        ctx,
        (system, number) ->
            taken != null ? taken : system.writeAt(number, bytes.toBytes(), position));
  }

  @Builtin("<<")
  public static Object append(Context ctx, Object self, Object value) {
    ctx.send(self, WRITE, value);
    return self;
  }

  private static void printTo(Context ctx, Object target, Object[] values) {
    OpenStreams streams = OpenStreams.of(ctx.runtime);
    if (values.length > 1 && streams.fieldSeparator.value != NIL) {
      Warnings.deprecated(ctx, "$, is set to non-nil value");
    }
    for (int i = 0; i < values.length; i++) {
      if (i > 0 && streams.fieldSeparator.value != NIL) {
        ctx.send(target, WRITE, streams.fieldSeparator.value);
      }
      ctx.send(target, WRITE, values[i]);
    }
    if (streams.outputSeparator.value != NIL) {
      ctx.send(target, WRITE, streams.outputSeparator.value);
    }
  }

  @Builtin("print")
  public static void print(Context ctx, Object self, Object[] values, SpecialVariables specials) {
    printTo(ctx, self, values.length > 0 ? values : new Object[] {specials.lastLine});
  }

  @Builtin("printf")
  public static void printf(Context ctx, Object self, Object[] values) {
    if (values.length > 0) {
      Object[] rest = Arrays.copyOfRange(values, 1, values.length);
      ctx.send(self, WRITE, Sprintf.format(ctx, Convert.toStr(ctx, values[0]), rest));
    }
  }

  @Builtin("putc")
  public static Object putc(Context ctx, Object self, Object value) {
    RubyString character =
        value instanceof RubyString string
            ? Objects.requireNonNullElse(Characters.at(ctx, string, 0), string)
            : RubyString.of(
                ctx, new byte[] {(byte) Convert.toLong(ctx, value)}, ASCIIEncoding.INSTANCE);
    ctx.send(self, WRITE, character);
    return value;
  }

  @Builtin("puts")
  public static void puts(Context ctx, Object self, Object[] values) {
    if (values.length == 0) {
      ctx.send(self, WRITE, newline(ctx));
    }
    for (Object value : values) {
      putLines(ctx, self, value);
    }
  }

  private static void putLines(Context ctx, Object target, Object value) {
    RubyArray array = value instanceof RubyString ? null : Convert.tryAry(ctx, value);
    if (array == null) {
      RubyString line = Values.asString(ctx, value);
      if (line.length == 0) {
        ctx.send(target, WRITE, newline(ctx));
      } else if (endsInNewline(line)) {
        ctx.send(target, WRITE, line);
      } else {
        writeLine(ctx, target, line);
      }
    } else if (ctx.recursion.enter("puts", value, value)) {
      try {
        for (int i = 0; i < array.size; i++) {
          putLines(ctx, target, array.get(i));
        }
      } finally {
        ctx.recursion.leave("puts", value, value);
      }
    } else {
      writeLine(ctx, target, RubyString.of(ctx, "[...]"));
    }
  }

  private static boolean endsInNewline(RubyString line) {
    int width = line.encoding().minLength();
    int end = line.start + line.length;
    return width == 1
        ? line.bytes()[end - 1] == '\n'
        : line.length >= width && line.encoding().isNewLine(line.bytes(), end - width, end);
  }

  /** One call of {@code write} keeps the line whole, if that takes two arguments. */
  static void writeLine(Context ctx, Object target, RubyString line) {
    RubyMethod write = Dispatch.find(ctx, target, WRITE);
    if (write.arity() == 1) {
      write.call1(ctx, target, null, line);
      write.call1(ctx, target, null, newline(ctx));
    } else {
      write.call2(ctx, target, null, line, newline(ctx));
    }
  }

  private static RubyString newline(Context ctx) {
    return new RubyString(ctx.classes.string.bareShape, NEWLINE);
  }

  @Builtin("flush")
  public static RubyIO flush(Context ctx, RubyIO self) {
    self.writeHalf().syncedDescriptor(ctx);
    return self;
  }

  @Builtin("fsync")
  public static long fsync(Context ctx, RubyIO self) {
    return flush(ctx, self).writeHalf().open(ctx).callPatiently(ctx, Descriptors::sync);
  }

  @Builtin("fdatasync")
  public static long fdatasync(Context ctx, RubyIO self) {
    return flush(ctx, self).writeHalf().open(ctx).callPatiently(ctx, Descriptors::syncData);
  }

  @Builtin("sync")
  public static boolean isSync(Context ctx, RubyIO self) {
    return self.writeHalf().open(ctx).mode.sync;
  }

  @Builtin("sync=")
  public static Object setSync(Context ctx, RubyIO self, Object sync) {
    self.writeHalf().open(ctx).mode.sync = Values.isTruthy(sync);
    return sync;
  }
}
