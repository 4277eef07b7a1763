package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.Errand;
import balas.ruby.host.Abi;
import balas.ruby.host.Answer;
import balas.ruby.host.Descriptors;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.Waker;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.function.LongSupplier;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** The methods of IO that make, copy, redirect and close streams. */
@CoreModule("IO")
public final class IoOpening {
  private IoOpening() {}

  /** Returns the new descriptor. A named pipe may keep this waiting for its other end. */
  static int openDescriptor(Context ctx, RubyString path, int flags, int permissions) {
    Host host = ctx.runtime.host;
    String name = Paths.toHost(path);
    LongSupplier open = () -> host.posix().streams().open(name, flags, permissions);
    long result =
        OpenStreams.of(ctx.runtime)
            .acquire(ctx, () -> Errand.offer(ctx, own -> Blocking.call(own, new Waker(), open)));
    return (int) Errno.check(ctx, result, "rb_sysopen", name);
  }

  static Stream openPath(Context ctx, RubyString path, Mode mode) {
    return named(
        ctx, new Descriptor(openDescriptor(ctx, path, mode.flags, mode.permissions)), path, mode);
  }

  static Stream named(Context ctx, Descriptor descriptor, RubyString path, Mode mode) {
    Stream stream = new Stream(descriptor, mode);
    if ((mode.flags & Abi.O_TMPFILE) != Abi.O_TMPFILE) {
      stream.path = path.copy(ctx.classes.string.bareShape);
    }
    if ((mode.flags & Abi.O_APPEND) != 0 && !mode.readable) {
      Stream.system(ctx).seek(descriptor.number, 0, Abi.SEEK_END);
    }
    applyByteOrderMark(ctx, stream);
    return stream;
  }

  private static void applyByteOrderMark(Context ctx, Stream stream) {
    Mode mode = stream.mode;
    if (mode.byteOrderMark) {
      Encoding marked = TextReader.readByteOrderMark(ctx, stream);
      mode.external = marked != null ? marked : mode.external;
      mode.internal = mode.internal == mode.external ? null : mode.internal;
      mode.checkReadable(ctx);
    }
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyIO self, int number, @Nullable Object givenMode, Keywords options) {
    long actual = ctx.runtime.host.posix().streams().flags(number);
    Mode mode = Mode.parse(ctx, givenMode, null, options, actual < 0 ? 0 : (int) actual);
    Mode allowed = Mode.ofFlags((int) Errno.check(ctx, actual));
    if ((mode.readable && !allowed.readable) || (mode.writable && !allowed.writable)) {
      throw Errno.raise(ctx, OsError.EINVAL, null);
    }
    Stream stream = new Stream(new Descriptor(number), mode);
    Object path = Mode.option(ctx, options, "path");
    stream.path = path == null ? null : Convert.toStr(ctx, path).copy(ctx.classes.string.bareShape);
    stream.descriptor.borrowed = !options.flag(ctx, "autoclose", true);
    mode.sync = number == 2;
    self.attach(ctx, stream);
    applyByteOrderMark(ctx, stream);
  }

  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static Object create(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    if (block != null) {
      Warnings.warn(ctx, self + "::new() does not take block; use " + self + "::open() instead");
    }
    return instantiate(ctx, self, arguments);
  }

  private static Object instantiate(Context ctx, RubyClass type, Arguments arguments) {
    Object io = type.allocate(ctx, Context.NO_ARGUMENTS);
    ctx.send(io, Names.INITIALIZE, arguments, null);
    return io;
  }

  @Builtin(value = "for_fd", kind = Builtin.Kind.SINGLETON)
  public static Object forDescriptor(
      Context ctx, RubyClass self, int number, @Nullable Object mode, Keywords options) {
    RubyIO io = (RubyIO) self.allocate(ctx, Context.NO_ARGUMENTS);
    initialize(ctx, io, number, mode, options);
    return io;
  }

  @Builtin(value = "open", kind = Builtin.Kind.SINGLETON)
  public static Object open(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    return yieldAndClose(ctx, instantiate(ctx, self, arguments), block);
  }

  /** Without a block, returns the stream still open. */
  static Object yieldAndClose(Context ctx, Object io, @Nullable RubyProc block) {
    if (block == null) {
      return io;
    }
    try {
      return block.call(ctx, io);
    } finally {
      closeIfOpen(ctx, io);
    }
  }

  private static void closeIfOpen(Context ctx, Object io) {
    Object before = ctx.currentException;
    try {
      Object closed = Dispatch.callIfDefined(ctx, io, RubySymbol.of("closed?"));
      if (closed == null || !Values.isTruthy(closed)) {
        Dispatch.callIfDefined(ctx, io, RubySymbol.of("close"));
      }
    } catch (RaiseException failure) {
      if (!failure.isA(ctx, ErrorClass.IO_ERROR)
          || !failure.exception.message.toString().equals("closed stream")) {
        throw failure;
      }
      ctx.currentException = before;
    }
  }

  @Builtin(value = "sysopen", kind = Builtin.Kind.SINGLETON)
  public static int sysopen(
      Context ctx,
      Object self,
      Object path,
      @Nullable Object givenMode,
      @Nullable Object permissions) {
    RubyString name = Paths.toPath(ctx, path);
    Mode mode = Mode.parse(ctx, givenMode, permissions, Keywords.NONE, Abi.O_RDONLY);
    return openDescriptor(ctx, name, mode.flags, mode.permissions);
  }

  @Builtin(value = "try_convert", kind = Builtin.Kind.SINGLETON)
  public static @Nullable RubyIO tryConvert(Context ctx, Object self, Object value) {
    return RubyIO.tryFrom(ctx, value);
  }

  /** The reading and the writing end of a new pipe. */
  static int[] newPipe(Context ctx, int flags) {
    Answer<Descriptors.Ends> made = Stream.system(ctx).pipe(flags);
    if (OpenStreams.of(ctx.runtime).madeRoom(ctx, made.result())) {
      made = Stream.system(ctx).pipe(flags);
    }
    Descriptors.Ends ends = Errno.check(ctx, made);
    return new int[] {ends.first(), ends.second()};
  }

  @Builtin(value = "pipe", kind = Builtin.Kind.SINGLETON)
  public static Object pipe(
      Context ctx,
      RubyClass self,
      @Nullable Object external,
      @Nullable Object internal,
      Keywords options,
      @Nullable RubyProc block) {
    int[] ends = newPipe(ctx, Abi.O_NONBLOCK);
    RubyIO reader =
        (RubyIO) instantiate(ctx, self, Arguments.of((long) ends[0], (long) Abi.O_RDONLY));
    RubyIO writer =
        (RubyIO) instantiate(ctx, self, Arguments.of((long) ends[1], (long) Abi.O_WRONLY));
    Mode writing = writer.open(ctx).mode;
    writing.sync = true;
    writing.external = writing.internal = null;
    reader.open(ctx).mode.parseBinaryOptions(ctx, options);
    IoText.setEncoding(ctx, reader, Values.orNil(external), internal, options);
    if (reader.open(ctx).mode.binary) {
      writing.setBinary();
      if (external == null) {
        IoText.binmode(ctx, reader);
      }
    }
    RubyArray pair = RubyArray.of(ctx, reader, writer);
    if (block == null) {
      return pair;
    }
    try {
      return block.call(ctx, pair);
    } finally {
      closeIfOpen(ctx, reader);
      closeIfOpen(ctx, writer);
    }
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyIO initializeCopy(Context ctx, RubyIO self, Object other) {
    RubyIO source = RubyIO.from(ctx, other);
    if (source != self) {
      self.checkFrozen(ctx);
      int number = source.syncedDescriptor(ctx);
      Stream original = source.open(ctx);
      long copy =
          OpenStreams.of(ctx.runtime).acquire(ctx, () -> Stream.system(ctx).duplicate(number));
      Stream stream =
          new Stream(new Descriptor((int) original.check(ctx, copy, null)), original.mode.copy());
      stream.path = original.path;
      stream.lineNumber = original.lineNumber;
      if (original.writer != null) {
        stream.writer =
            initializeCopy(ctx, new RubyIO(original.writer.realClass().bareShape), original.writer);
      }
      self.attach(ctx, stream);
      IoWaiting.setTimeout(ctx, self, original.timeout);
    }
    return self;
  }

  @Builtin("reopen")
  public static RubyIO reopen(
      Context ctx, RubyIO self, Object target, @Nullable Object givenMode, Keywords options) {
    self.checkFrozen(ctx);
    boolean keepsMode = (givenMode == null || givenMode == NIL) && options.hash == null;
    RubyIO other = givenMode == null && options.hash == null ? RubyIO.tryFrom(ctx, target) : null;
    if (other != null) {
      return other == self ? self : reopenAs(ctx, self, other);
    }
    RubyString path = Paths.toPath(ctx, target);
    Stream stream = self.stream;
    Mode mode;
    if (stream != null && keepsMode) {
      mode = stream.mode.copy();
      mode.flags =
          Mode.parse(ctx, RubyString.of(ctx, mode.letters()), null, options, 0).flags
              | (mode.flags & (Abi.O_CREAT | Abi.O_TRUNC));
    } else {
      mode = Mode.parse(ctx, givenMode, null, options, Abi.O_RDONLY);
    }
    if (stream == null || stream.descriptor.isClosed()) {
      self.attach(ctx, openPath(ctx, path, mode));
      return self;
    }
    checkDirection(ctx, stream, mode);
    stream.flush(ctx);
    Stream opened = openPath(ctx, path, mode);
    try {
      redirect(ctx, stream, opened);
    } finally {
      opened.close(ctx);
    }
    stream.mode.sync = stream.descriptor.number == 2;
    return self;
  }

  private static RubyIO reopenAs(Context ctx, RubyIO self, RubyIO other) {
    Stream stream = self.open(ctx);
    Stream source = other.open(ctx);
    checkDirection(ctx, stream, source.mode);
    self.syncedDescriptor(ctx);
    other.syncedDescriptor(ctx);
    redirect(ctx, stream, source);
    stream.lineNumber = source.lineNumber;
    stream.child = source.child;
    Fields.changeClass(self, other.realClass());
    return self;
  }

  /** The standard streams keep their direction. */
  private static void checkDirection(Context ctx, Stream stream, Mode mode) {
    if (stream.descriptor.number <= 2
        && stream.descriptor.borrowed
        && (stream.descriptor.number == 0 ? !mode.readable : !mode.writable)) {
      throw ctx.errors.argumentError(
          stream.path
              + " can't change access mode from \""
              + stream.mode.letters()
              + "\" to \""
              + mode.letters()
              + "\"");
    }
  }

  private static void redirect(Context ctx, Stream stream, Stream source) {
    int number = stream.descriptor.number;
    if (source.descriptor.number != number) {
      source.dropReadAhead(ctx);
      source.call(ctx, (system, from) -> system.redirect(from, number));
    }
    stream.descriptor.redirected();
    stream.clearInput();
    stream.mode = source.mode.copy();
    if (source.path != null || number > 2) {
      stream.path = source.path;
    }
  }

  @Builtin("close")
  public static void close(Context ctx, RubyIO self) {
    Stream stream = self.initialized(ctx);
    try {
      if (stream.writer != null) {
        close(ctx, stream.writer);
      }
    } finally {
      stream.close(ctx);
    }
  }

  @Builtin("closed?")
  public static boolean isClosed(Context ctx, RubyIO self) {
    return self.initialized(ctx).descriptor.isClosed()
        && self.writeHalf().initialized(ctx).descriptor.isClosed();
  }

  @Builtin("close_read")
  public static void closeRead(Context ctx, RubyIO self) {
    Stream stream = self.initialized(ctx);
    if (stream.writer != null) {
      Stream remaining = stream.writer.initialized(ctx);
      remaining.child = stream.child;
      stream.child = 0;
      self.attach(ctx, remaining);
    } else if (stream.mode.writable && !stream.mode.duplex && !stream.descriptor.isClosed()) {
      throw Stream.error(ctx, "closing non-duplex IO for reading");
    } else if (stream.mode.writable) {
      return;
    }
    stream.close(ctx);
  }

  @Builtin("close_write")
  public static void closeWrite(Context ctx, RubyIO self) {
    Stream stream = self.initialized(ctx);
    RubyIO writer = stream.writer;
    if (writer != null) {
      stream.writer = null;
      close(ctx, writer);
    } else if (!stream.mode.readable) {
      stream.close(ctx);
    } else if (!stream.mode.duplex && !stream.descriptor.isClosed()) {
      throw Stream.error(ctx, "closing non-duplex IO for writing");
    }
  }
}
