package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.host.Abi;
import balas.ruby.host.Descriptors;
import balas.ruby.host.Table;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** The methods of IO that ask about its descriptor, move it or set it up. */
@CoreModule("IO")
public final class IoControl {
  private static final int LEAST_CONTROL_BUFFER = 256;

  private IoControl() {}

  @Builtin({"fileno", "to_i"})
  public static int fileno(Context ctx, RubyIO self) {
    return self.open(ctx).descriptor.number;
  }

  @Builtin("to_io")
  public static RubyIO toIo(RubyIO self) {
    return self;
  }

  @Builtin({"path", "to_path"})
  public static @Nullable RubyString path(Context ctx, RubyIO self) {
    RubyString path = self.stream == null ? null : self.stream.path;
    return path == null ? null : path.copy(ctx.classes.string.bareShape);
  }

  @Builtin("pid")
  public static Object pid(Context ctx, RubyIO self) {
    long child = self.open(ctx).child;
    return child == 0 ? NIL : (Object) child;
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyIO self) {
    Stream stream = self.stream;
    if (stream == null) {
      return RubyString.of(ctx, Values.defaultToString(ctx, self));
    }
    boolean closed = stream.descriptor.isClosed();
    String state =
        stream.path != null
            ? Paths.toHost(stream.path) + (closed ? " (closed)" : "")
            : closed ? "(closed)" : "fd " + stream.descriptor.number;
    return Paths.toRuby(
        ctx, "#<" + self.realClass().displayName() + ":" + state + ">", UTF8Encoding.INSTANCE);
  }

  @Builtin({"tty?", "isatty"})
  public static boolean isTerminal(Context ctx, RubyIO self) {
    return ctx.runtime.host.posix().streams().isTerminal(fileno(ctx, self));
  }

  @Builtin("stat")
  public static Object stat(Context ctx, RubyIO self) {
    return RubyStat.of(ctx, self.open(ctx).status(ctx));
  }

  @Builtin({"pos", "tell"})
  public static long position(Context ctx, RubyIO self) {
    Stream stream = self.open(ctx);
    stream.flush(ctx);
    return stream.move(ctx, 0, Abi.SEEK_CUR) - stream.buffered();
  }

  @Builtin("pos=")
  public static long setPosition(Context ctx, RubyIO self, long position) {
    return self.open(ctx).seek(ctx, position, Abi.SEEK_SET);
  }

  @Builtin("seek")
  public static long seek(Context ctx, RubyIO self, long offset, @Nullable Object whence) {
    self.open(ctx).seek(ctx, offset, toWhence(ctx, whence));
    return 0;
  }

  @Builtin("sysseek")
  public static long sysseek(Context ctx, RubyIO self, long offset, @Nullable Object whence) {
    Stream stream = self.open(ctx);
    stream.requireNoReadAhead(ctx, "sysseek");
    if (stream.hasOutput()) {
      Warnings.warn(ctx, "sysseek for buffered IO");
    }
    return stream.move(ctx, offset, toWhence(ctx, whence));
  }

  private static int toWhence(Context ctx, @Nullable Object whence) {
    Long named =
        whence instanceof RubySymbol name ? Table.SEEK.numbers().get("SEEK_" + name) : null;
    if (named != null) {
      return named.intValue();
    }
    return whence == null ? Abi.SEEK_SET : Convert.toInt(ctx, whence);
  }

  @Builtin("rewind")
  public static long rewind(Context ctx, RubyIO self) {
    setPosition(ctx, self, 0);
    self.open(ctx).lineNumber = 0;
    return 0;
  }

  @Builtin("advise")
  public static void advise(
      Context ctx, RubyIO self, Object advice, @Nullable Object offset, @Nullable Object length) {
    if (!(advice instanceof RubySymbol name)) {
      throw ctx.errors.wrongType(advice, "Symbol");
    }
    Descriptors.Advice known = toAdvice(ctx, name);
    long from = offset == null || offset == NIL ? 0 : Convert.toLong(ctx, offset);
    long count = length == null || length == NIL ? 0 : Convert.toLong(ctx, length);
    self.writeHalf()
        .open(ctx)
        .call(ctx, (system, number) -> system.advise(number, from, count, known));
  }

  private static Descriptors.Advice toAdvice(Context ctx, RubySymbol name) {
    for (Descriptors.Advice advice : Descriptors.Advice.values()) {
      if (advice.name().toLowerCase(Locale.ROOT).equals(name.name)) {
        return advice;
      }
    }
    throw ctx.errors.raise(
        ErrorClass.NOT_IMPLEMENTED_ERROR, "Unsupported advice: " + Values.inspect(ctx, name));
  }

  @Builtin("fcntl")
  public static long fcntl(Context ctx, RubyIO self, int command, @Nullable Object argument) {
    return control(ctx, self, false, command, argument, LEAST_CONTROL_BUFFER);
  }

  @Builtin("ioctl")
  public static long ioctl(Context ctx, RubyIO self, long request, @Nullable Object argument) {
    int declaredSize = (int) (request >> 16) & 0x3fff;
    return control(
        ctx, self, true, request, argument, Math.max(declaredSize, LEAST_CONTROL_BUFFER));
  }

  private static long control(
      Context ctx, RubyIO io, boolean device, long command, @Nullable Object argument, int size) {
    boolean plain = argument == null || argument == NIL || argument instanceof Boolean;
    if (io.stream != null) {
      io.stream.descriptor.flags = -1;
    }
    RubyString buffer = plain ? null : Convert.tryStr(ctx, Values.orNil(argument));
    if (buffer == null) {
      long value =
          plain
              ? (Boolean.TRUE.equals(argument) ? 1 : 0)
              : Convert.toLong(ctx, Values.orNil(argument));
      return io.open(ctx)
          .call(ctx, (system, number) -> system.control(number, device, command, value));
    }
    buffer.checkFrozen(ctx);
    byte[] bytes = Arrays.copyOf(buffer.toBytes(), Math.max(size, buffer.length));
    long result =
        io.open(ctx)
            .callPatiently(ctx, (system, number) -> system.control(number, device, command, bytes));
    buffer.length = 0;
    buffer.appendBytes(bytes, 0, bytes.length);
    return result;
  }

  @Builtin("close_on_exec?")
  public static boolean closesOnExec(Context ctx, RubyIO self) {
    return self.open(ctx).call(ctx, Descriptors::closesOnExec) != 0;
  }

  @Builtin("close_on_exec=")
  public static void setCloseOnExec(Context ctx, RubyIO self, boolean closes) {
    for (RubyIO half : List.of(self, self.writeHalf())) {
      half.open(ctx).call(ctx, (system, number) -> system.setCloseOnExec(number, closes));
    }
  }

  @Primitive("io_writable?")
  public static boolean isWritable(Context ctx, Object io) {
    return RubyIO.from(ctx, io).open(ctx).mode.writable;
  }

  @Builtin("autoclose?")
  public static boolean isAutoclose(Context ctx, RubyIO self) {
    return !self.open(ctx).descriptor.borrowed;
  }

  @Builtin("autoclose=")
  public static Object setAutoclose(Context ctx, RubyIO self, Object closes) {
    self.open(ctx).descriptor.borrowed = !Values.isTruthy(closes);
    return closes;
  }
}
