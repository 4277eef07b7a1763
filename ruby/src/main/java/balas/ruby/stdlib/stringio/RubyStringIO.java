package balas.ruby.stdlib.stringio;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.io.Mode;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.host.Abi;
import balas.ruby.host.OsError;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** An instance of StringIO, and the methods that open, close and position it. */
@CoreModule("StringIO")
public final class RubyStringIO extends RubyBasicObject {
  private static final RubySymbol TO_STRIO = RubySymbol.of("to_strio");
  private static final List<String> MARKED_ENCODINGS =
      List.of("UTF-8", "UTF-32LE", "UTF-16LE", "UTF-16BE", "UTF-32BE");

  private @Nullable Tape tape;
  private boolean readOpen;
  private boolean writeOpen;

  RubyStringIO(Shape shape) {
    super(shape);
  }

  static RaiseException error(Context ctx, String message) {
    return ctx.errors.raise(ErrorClass.IO_ERROR, message);
  }

  Tape tape(Context ctx) {
    if (tape == null) {
      throw error(ctx, "uninitialized stream");
    }
    return tape;
  }

  private Tape forChanging(Context ctx) {
    checkFrozen(ctx);
    return tape(ctx);
  }

  Tape forReading(Context ctx) {
    checkFrozen(ctx);
    if (isClosedForReading(ctx, this)) {
      throw error(ctx, "not opened for reading");
    }
    return tape(ctx);
  }

  Tape forWriting(Context ctx) {
    checkFrozen(ctx);
    if (isClosedForWriting(ctx, this)) {
      throw error(ctx, "not opened for writing");
    }
    return tape(ctx);
  }

  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static Object create(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    if (block != null) {
      Warnings.warn(ctx, self + "::new() does not take block; use " + self + "::open() instead");
    }
    Object io = self.allocate(ctx, Context.NO_ARGUMENTS);
    ctx.send(io, Names.INITIALIZE, arguments, null);
    return io;
  }

  @Builtin(value = "open", kind = Builtin.Kind.SINGLETON)
  public static Object open(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    RubyStringIO io = (RubyStringIO) create(ctx, self, arguments, null);
    if (block == null) {
      return io;
    }
    try {
      return block.call(ctx, io);
    } finally {
      io.tape = new Tape(RubyString.of(ctx, ""), true);
      close(ctx, io);
    }
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static RubyStringIO initialize(
      Context ctx,
      RubyStringIO self,
      @Nullable Object given,
      @Nullable Object givenMode,
      Keywords options) {
    boolean moded = (givenMode != null && givenMode != NIL) || options.flag(ctx, "mode", false);
    Mode mode = Mode.parse(ctx, givenMode, null, options, Abi.O_RDWR);
    RubyString string =
        given == null || given == NIL
            ? RubyString.buffer(ctx, 0, Encodings.defaultExternal(ctx))
            : Convert.toStr(ctx, given);
    if (string.isFrozen() && moded && mode.writable) {
      throw Errno.raise(ctx, OsError.EACCES, null);
    } else if ((mode.flags & Abi.O_TRUNC) != 0) {
      string.checkFrozen(ctx);
      string.narrow(0, 0);
    }
    Tape tape = new Tape(string, given == NIL);
    boolean implied =
        Encodings.defaultInternal(ctx) != null && mode.external == Encodings.defaultExternal(ctx);
    tape.encoding = implied ? null : mode.external;
    tape.readable = self.readOpen = mode.readable;
    tape.writable = self.writeOpen = mode.writable && !string.isFrozen();
    tape.appending = (mode.flags & Abi.O_APPEND) != 0;
    self.tape = tape;
    if (tape.encoding != null && string.length == 0 && self.writeOpen && !mode.binary) {
      string.setEncoding(tape.encoding);
    }
    if (mode.byteOrderMark) {
      setEncodingByMark(ctx, self);
    }
    return self;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyStringIO initializeCopy(Context ctx, RubyStringIO self, Object original) {
    RubyStringIO other = Convert.convert(ctx, original, RubyStringIO.class, "StringIO", TO_STRIO);
    self.tape = other.tape(ctx);
    self.readOpen = other.readOpen;
    self.writeOpen = other.writeOpen;
    return self;
  }

  @Builtin("reopen")
  public static RubyStringIO reopen(
      Context ctx,
      RubyStringIO self,
      @Nullable Object source,
      @Nullable Object mode,
      Keywords options) {
    Tape tape = self.forChanging(ctx);
    if (source == null) {
      tape.readable = tape.writable = self.readOpen = self.writeOpen = true;
      rewind(ctx, self);
      return self;
    } else if (mode == null && options.hash == null && !(source instanceof RubyString)) {
      return initializeCopy(ctx, self, source);
    }
    return initialize(ctx, self, source, mode, options);
  }

  @Builtin("string")
  public static @Nullable RubyString string(Context ctx, RubyStringIO self) {
    Tape tape = self.tape(ctx);
    return tape.absent ? null : tape.string;
  }

  @Builtin("string=")
  public static Object setString(Context ctx, RubyStringIO self, Object given) {
    Tape old = self.forChanging(ctx);
    RubyString string = given == NIL ? RubyString.of(ctx, "") : Convert.toStr(ctx, given);
    Tape tape = old.absent == (given == NIL) ? old : new Tape(string, given == NIL);
    tape.string = string;
    tape.readable = true;
    tape.writable = !string.isFrozen();
    tape.appending = false;
    self.tape = tape;
    rewind(ctx, self);
    return given;
  }

  @Builtin("close")
  public static void close(Context ctx, RubyStringIO self) {
    self.forChanging(ctx);
    self.readOpen = self.writeOpen = false;
  }

  @Builtin("close_read")
  public static void closeRead(Context ctx, RubyStringIO self) {
    if (!self.forChanging(ctx).readable) {
      throw error(ctx, "closing non-duplex IO for reading");
    }
    self.readOpen = false;
  }

  @Builtin("close_write")
  public static void closeWrite(Context ctx, RubyStringIO self) {
    if (!self.forChanging(ctx).writable) {
      throw error(ctx, "closing non-duplex IO for writing");
    }
    self.writeOpen = false;
  }

  @Builtin("closed?")
  public static boolean isClosed(Context ctx, RubyStringIO self) {
    return isClosedForReading(ctx, self) && isClosedForWriting(ctx, self);
  }

  @Builtin("closed_read?")
  public static boolean isClosedForReading(Context ctx, RubyStringIO self) {
    return !(self.tape(ctx).readable && self.readOpen);
  }

  @Builtin("closed_write?")
  public static boolean isClosedForWriting(Context ctx, RubyStringIO self) {
    return !(self.tape(ctx).writable && self.writeOpen);
  }

  @Builtin({"eof?", "eof"})
  public static boolean isAtEnd(Context ctx, RubyStringIO self) {
    return self.forReading(ctx).remaining() == 0;
  }

  @Builtin({"pos", "tell"})
  public static long position(Context ctx, RubyStringIO self) {
    return self.tape(ctx).position;
  }

  @Builtin("pos=")
  public static long setPosition(Context ctx, RubyStringIO self, long position) {
    if (position < 0) {
      throw Errno.raise(ctx, OsError.EINVAL, null);
    }
    self.forChanging(ctx).position = position;
    return position;
  }

  @Builtin("rewind")
  public static long rewind(Context ctx, RubyStringIO self) {
    Tape tape = self.forChanging(ctx);
    tape.position = tape.lineNumber = 0;
    return 0;
  }

  @Builtin("seek")
  public static long seek(Context ctx, RubyStringIO self, long offset, @Nullable Object whence) {
    Tape tape = self.tape(ctx);
    if (isClosed(ctx, self)) {
      throw error(ctx, "closed stream");
    }
    long base =
        switch (whence == null || whence == NIL ? Abi.SEEK_SET : Convert.toInt(ctx, whence)) {
          case Abi.SEEK_SET -> 0;
          case Abi.SEEK_CUR -> tape.position;
          case Abi.SEEK_END -> tape.string.length;
          default -> throw Errno.raise(ctx, OsError.EINVAL, "Invalid whence");
        };
    setPosition(ctx, self, base + offset);
    return 0;
  }

  @Builtin("lineno")
  public static long lineNumber(Context ctx, RubyStringIO self) {
    return self.tape(ctx).lineNumber;
  }

  @Builtin("lineno=")
  public static long setLineNumber(Context ctx, RubyStringIO self, long number) {
    self.forChanging(ctx).lineNumber = number;
    return number;
  }

  @Builtin({"size", "length"})
  public static int size(Context ctx, RubyStringIO self) {
    return self.tape(ctx).string.length;
  }

  @Builtin("external_encoding")
  public static @Nullable Object externalEncoding(Context ctx, RubyStringIO self) {
    Tape tape = self.tape(ctx);
    return tape.absent && tape.encoding == null ? null : Encodings.toObject(ctx, tape.encoding());
  }

  @Builtin("set_encoding")
  public static RubyStringIO setEncoding(
      Context ctx,
      RubyStringIO self,
      Object external,
      @Nullable Object internal,
      @Nullable Object options) {
    if (external == NIL) {
      return self.relabel(ctx, Encodings.defaultExternal(ctx));
    }
    Object name =
        external instanceof RubyString names
            ? RubyString.of(ctx, names.toString().split(":", -1)[0])
            : external;
    return self.relabel(ctx, Encodings.from(ctx, name));
  }

  @Builtin("binmode")
  public static RubyStringIO binmode(Context ctx, RubyStringIO self) {
    return self.relabel(ctx, ASCIIEncoding.INSTANCE);
  }

  private RubyStringIO relabel(Context ctx, Encoding encoding) {
    Tape open = forChanging(ctx);
    open.encoding = encoding;
    if (!isClosedForWriting(ctx, this) && !open.string.isFrozen() && !open.string.isChilled()) {
      open.string.setEncoding(encoding);
    }
    return this;
  }

  @Builtin("set_encoding_by_bom")
  public static @Nullable Object setEncodingByMark(Context ctx, RubyStringIO self) {
    Tape tape = self.forChanging(ctx);
    for (String name : MARKED_ENCODINGS) {
      Encoding encoding = Objects.requireNonNull(Encodings.find(ctx, name));
      RubyString mark = RubyString.buffer(ctx, Integer.BYTES, encoding);
      mark.appendCode(0xfeff);
      if (tape.readable && Characters.matchesAt(tape.string, 0, mark)) {
        tape.position = mark.length;
        tape.encoding = encoding;
        return Encodings.toObject(ctx, encoding);
      }
    }
    return null;
  }

  @Builtin("flush")
  public static RubyStringIO flush(RubyStringIO self) {
    return self;
  }

  @Builtin("fsync")
  public static long fsync(RubyStringIO self) {
    return 0;
  }

  @Builtin("sync")
  public static boolean isSync(RubyStringIO self) {
    return true;
  }

  @Builtin("sync=")
  public static Object setSync(RubyStringIO self, Object ignored) {
    return ignored;
  }

  @Builtin({"tty?", "isatty"})
  public static boolean isTerminal(RubyStringIO self) {
    return false;
  }

  @Builtin({"fileno", "pid", "internal_encoding"})
  public static Object none(RubyStringIO self) {
    return NIL;
  }

  @Builtin("fcntl")
  public static void fcntl(Context ctx, RubyStringIO self, Object[] ignored) {
    throw ctx.errors.raise(
        ErrorClass.NOT_IMPLEMENTED_ERROR, "fcntl() function is unimplemented on this machine");
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, RubyStringIO self) {
    return Values.defaultToString(ctx, self);
  }
}
