package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.host.Abi;
import balas.ruby.host.Host;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The class methods of IO that open a file, use it once and close it. */
@CoreModule("IO")
public final class WholeFiles {
  private static final int COPY_CHUNK = 64 * 1024;

  private WholeFiles() {}

  /** Reading a regular file needs only the JDK, which starts faster than the C library. */
  private static RubyIO open(Context ctx, RubyString path, Mode mode, boolean seeks) {
    RubyIO io = new RubyIO(ctx.core(CoreClass.FILE).bareShape);
    Descriptor plain =
        mode.flags == Abi.O_RDONLY && !seeks
            ? openPlainly(ctx.runtime.host, Paths.toHost(path))
            : null;
    io.attach(
        ctx,
        plain != null
            ? IoOpening.named(ctx, plain, path, mode)
            : IoOpening.openPath(ctx, path, mode));
    return io;
  }

  private static @Nullable Descriptor openPlainly(Host host, String path) {
    try {
      return host.isFile(path) ? new Descriptor(host.openFile(path)) : null;
    } catch (IOException toldBetterByTheCLibrary) {
      return null;
    }
  }

  private static Mode modeOf(Context ctx, Keywords options, int fallback) {
    Object openArguments = Mode.option(ctx, options, "open_args");
    if (openArguments == null) {
      return Mode.parse(ctx, null, null, options, fallback);
    }
    RubyArray given = Convert.toAry(ctx, openArguments).copy(ctx);
    Keywords inner =
        new Keywords(given.at(-1) instanceof RubyHash ? (RubyHash) given.removeLast() : null);
    return Mode.parse(ctx, given.at(0), given.at(1), inner, Abi.O_RDONLY);
  }

  @Builtin(value = "read", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object read(
      Context ctx,
      Object self,
      Object path,
      @Nullable Object length,
      @Nullable Object offset,
      Keywords options) {
    RubyString name = Paths.toPath(ctx, path);
    long from = toOffset(ctx, offset);
    if (from < 0) {
      throw ctx.errors.argumentError("negative offset " + from + " given");
    }
    return readPart(ctx, name, modeOf(ctx, options, Abi.O_RDONLY), length, from);
  }

  @Builtin(value = "binread", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object readBinary(
      Context ctx, Object self, Object path, @Nullable Object length, @Nullable Object offset) {
    return readPart(
        ctx, Paths.toPath(ctx, path), binary(Abi.O_RDONLY), length, toOffset(ctx, offset));
  }

  private static Mode binary(int flags) {
    Mode mode = Mode.ofFlags(flags);
    mode.setBinary();
    return mode;
  }

  private static long toOffset(Context ctx, @Nullable Object offset) {
    return offset == null || offset == NIL ? 0 : Convert.toLong(ctx, offset);
  }

  private static @Nullable Object readPart(
      Context ctx, RubyString path, Mode mode, @Nullable Object length, long offset) {
    Object count = length == null || length == NIL ? NIL : (Object) IoReading.toLength(ctx, length);
    RubyIO io = open(ctx, path, mode, offset != 0);
    try {
      if (offset != 0) {
        IoControl.setPosition(ctx, io, offset);
      }
      return IoReading.read(ctx, io, count, null);
    } finally {
      IoOpening.close(ctx, io);
    }
  }

  @Builtin(value = "readlines", kind = Builtin.Kind.SINGLETON)
  public static RubyArray readLines(
      Context ctx,
      Object self,
      Object path,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options) {
    RubyArray lines = RubyArray.create(ctx);
    RubyString name = Paths.toPath(ctx, path);
    TextReader.LineFormat format = TextReader.LineFormat.parse(ctx, separator, limit, options);
    eachLine(ctx, name, format.requireProgress(ctx, "readlines"), options, lines::add);
    return lines;
  }

  @Builtin(value = "foreach", kind = Builtin.Kind.SINGLETON)
  public static Object foreach(
      Context ctx,
      Object self,
      Object path,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options,
      @Nullable RubyProc block,
      SpecialVariables specials) {
    if (block == null) {
      return Enumerators.create(
          ctx, self, "foreach", IoText.arguments(options, path, separator, limit), null);
    }
    RubyString name = Paths.toPath(ctx, path);
    TextReader.LineFormat format = TextReader.LineFormat.parse(ctx, separator, limit, options);
    eachLine(
        ctx,
        name,
        format.requireProgress(ctx, "foreach"),
        options,
        line -> {
          specials.lastLine = line;
          block.call(ctx, line);
        });
    specials.lastLine = NIL;
    return NIL;
  }

  private static void eachLine(
      Context ctx,
      RubyString path,
      TextReader.LineFormat format,
      Keywords options,
      Consumer<RubyString> action) {
    RubyIO io = open(ctx, path, modeOf(ctx, options, Abi.O_RDONLY), false);
    try {
      IoText.eachLine(ctx, io, format, action);
    } finally {
      IoOpening.close(ctx, io);
    }
  }

  @Builtin(value = "write", kind = Builtin.Kind.SINGLETON)
  public static long write(
      Context ctx,
      Object self,
      Object path,
      Object content,
      @Nullable Object offset,
      Keywords options) {
    return writePart(ctx, path, content, offset, options, false);
  }

  @Builtin(value = "binwrite", kind = Builtin.Kind.SINGLETON)
  public static long writeBinary(
      Context ctx,
      Object self,
      Object path,
      Object content,
      @Nullable Object offset,
      Keywords options) {
    return writePart(ctx, path, content, offset, options, true);
  }

  private static long writePart(
      Context ctx,
      Object path,
      Object content,
      @Nullable Object offset,
      Keywords options,
      boolean binary) {
    boolean seeks = offset != null && offset != NIL;
    RubyString name = Paths.toPath(ctx, path);
    Mode mode = modeOf(ctx, options, Abi.O_WRONLY | Abi.O_CREAT | (seeks ? 0 : Abi.O_TRUNC));
    if (binary) {
      mode.setBinary();
    }
    RubyIO io = open(ctx, name, mode, true);
    try {
      if (seeks) {
        IoControl.setPosition(ctx, io, toOffset(ctx, offset));
      }
      return IoWriting.write(ctx, io, new Object[] {content});
    } finally {
      IoOpening.close(ctx, io);
    }
  }

  @Builtin(value = "copy_stream", kind = Builtin.Kind.SINGLETON)
  public static long copyStream(
      Context ctx,
      Object self,
      Object from,
      Object to,
      @Nullable Object length,
      @Nullable Object offset) {
    long most = length == null || length == NIL ? Long.MAX_VALUE : Convert.toLong(ctx, length);
    List<RubyIO> opened = new ArrayList<>();
    try {
      Object source = endpoint(ctx, from, Abi.O_RDONLY, opened, "readpartial", "read");
      if (source instanceof RubyIO io) {
        io.forReading(ctx);
      } else if (offset != null && offset != NIL) {
        throw ctx.errors.argumentError("cannot specify src_offset for non-IO");
      }
      Object sink = endpoint(ctx, to, Abi.O_WRONLY | Abi.O_CREAT | Abi.O_TRUNC, opened, "write");
      if (sink instanceof RubyIO io) {
        io.forWriting(ctx);
      }
      return copy(
          ctx,
          source,
          sink,
          most < 0 ? Long.MAX_VALUE : most,
          offset == null || offset == NIL ? -1 : toOffset(ctx, offset));
    } finally {
      for (RubyIO io : opened) {
        IoOpening.close(ctx, io);
      }
    }
  }

  /** An IO, a file opened for the purpose, or any other object that has one of the methods. */
  private static Object endpoint(
      Context ctx, Object given, int flags, List<RubyIO> opened, String... methods) {
    if (given instanceof RubyIO) {
      return given;
    }
    for (String method : methods) {
      if (respondsTo(ctx, given, method) && !respondsTo(ctx, given, "to_path")) {
        return given;
      }
    }
    RubyIO io = RubyIO.tryFrom(ctx, given);
    if (io == null) {
      io = open(ctx, Paths.toPath(ctx, given), binary(flags), true);
      opened.add(io);
    }
    return io;
  }

  static boolean respondsTo(Context ctx, Object value, String method) {
    return Dispatch.respondsTo(ctx, value, RubySymbol.of(method), false);
  }

  private static long copy(Context ctx, Object source, Object sink, long most, long offset) {
    long copied = 0;
    while (copied < most) {
      RubyString chunk =
          nextChunk(
              ctx,
              source,
              Math.min(most - copied, COPY_CHUNK),
              offset < 0 ? offset : offset + copied);
      if (chunk == null) {
        break;
      }
      copied += chunk.length;
      if (sink instanceof RubyIO io) {
        Stream stream = io.forWriting(ctx);
        stream.write(ctx, new RubyString[] {chunk}, chunk.length);
        stream.flush(ctx);
      } else {
        ctx.send(sink, IoWriting.WRITE, chunk);
      }
      ctx.poll();
    }
    return copied;
  }

  private static @Nullable RubyString nextChunk(
      Context ctx, Object source, long count, long offset) {
    Object before = ctx.currentException;
    try {
      if (source instanceof RubyIO io) {
        return offset < 0
            ? IoReading.readPartial(ctx, io, count, null)
            : IoReading.pread(ctx, io, count, offset, null);
      }
      RubyString buffer = TextReader.newBuffer(ctx);
      return ctx.send(
                  source,
                  respondsTo(ctx, source, "readpartial") ? "readpartial" : "read",
                  count,
                  buffer)
              == NIL
          ? null
          : buffer;
    } catch (RaiseException failure) {
      if (!failure.isA(ctx, ErrorClass.EOF_ERROR)) {
        throw failure;
      }
      ctx.currentException = before;
      return null;
    }
  }
}
