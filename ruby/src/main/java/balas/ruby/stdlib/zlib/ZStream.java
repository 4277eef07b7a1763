package balas.ruby.stdlib.zlib;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.List;
import java.util.zip.Adler32;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** An instance of Zlib::Deflate or Zlib::Inflate: a codec between two buffers. */
@CoreModule("Zlib::ZStream")
public final class ZStream extends RubyBasicObject {
  private final RubyString input;
  private final RubyString output;
  private @Nullable Codec codec;

  ZStream(Context ctx, Shape shape) {
    super(shape);
    input = RubyString.buffer(ctx, 0, ASCIIEncoding.INSTANCE);
    output = RubyString.buffer(ctx, 0, ASCIIEncoding.INSTANCE);
  }

  static RaiseException streamError(Context ctx) {
    return ctx.errors.raise("Zlib::StreamError", "stream error");
  }

  private Codec codec(Context ctx) {
    if (codec == null) {
      throw ctx.errors.raise("Zlib::Error", "stream is not ready");
    }
    return codec;
  }

  @Primitive("zlib_open")
  public static void open(Context ctx, ZStream stream, boolean compress, int windowBits) {
    int size = windowBits < 0 ? -windowBits : windowBits % 16;
    boolean sized = (size >= 8 && size <= Codec.MAX_WINDOW_BITS) || (size == 0 && !compress);
    if (!sized || windowBits >= (compress ? 32 : 48)) {
      throw streamError(ctx);
    }
    stream.codec = compress ? new Compressor(windowBits) : new Decompressor(windowBits);
  }

  @Primitive("zlib_configure")
  public static void configure(Context ctx, ZStream stream, int level, int strategy) {
    if (level < -1 || level > 9 || strategy < 0 || strategy > 4) {
      throw streamError(ctx);
    }
    ((Compressor) stream.codec(ctx)).configure(level, strategy, stream.output);
  }

  /** Runs the codec on what it has and {@code data}, yielding each full chunk of output. */
  @Primitive("zlib_run")
  public static void run(
      Context ctx, ZStream stream, RubyString data, int flush, @Nullable RubyProc block) {
    if (flush < 0 || flush > Codec.FINISH) {
      throw streamError(ctx);
    } else if (!ctx.recursion.enter("zlib", stream, stream)) {
      throw ctx.errors.raise(ErrorClass.THREAD_ERROR, "deadlock; recursive locking");
    }
    try {
      stream.input.appendBytes(data, 0, data.length);
      for (boolean more = true; more; ctx.poll()) {
        more = stream.codec(ctx).step(ctx, stream.input, stream.output, flush);
        while (block != null && stream.output.length >= Codec.CHUNK) {
          block.call(ctx, take(ctx, stream.output, Codec.CHUNK));
        }
      }
    } finally {
      ctx.recursion.leave("zlib", stream, stream);
    }
  }

  private static RubyString take(Context ctx, RubyString buffer, int count) {
    RubyString taken = buffer.slice(ctx, 0, count);
    Codec.consume(buffer, count);
    return taken;
  }

  @Primitive("zlib_take_output")
  public static RubyString takeOutput(Context ctx, ZStream stream) {
    return take(ctx, stream.output, stream.output.length);
  }

  /** What follows the end of a compressed stream comes out as it is. */
  @Primitive("zlib_pass_through")
  public static void passThrough(Context ctx, ZStream stream, RubyString data) {
    for (RubyString part : List.of(takeInput(ctx, stream), data)) {
      stream.output.appendBytes(part, 0, part.length);
    }
  }

  @Primitive("zlib_set_dictionary")
  public static void setDictionary(Context ctx, ZStream stream, RubyString dictionary) {
    Codec codec = stream.codec(ctx);
    try {
      codec.setDictionary(dictionary.toBytes());
    } catch (IllegalArgumentException e) {
      throw codec instanceof Decompressor && codec.totalIn() > 0
          ? ctx.errors.raise("Zlib::DataError", "data error")
          : streamError(ctx);
    }
  }

  @Primitive("zlib_add_dictionary")
  public static void addDictionary(Context ctx, ZStream stream, RubyString dictionary) {
    int sum = (int) Checksums.sum(new Adler32(), dictionary);
    ((Decompressor) stream.codec(ctx)).dictionaries.put(sum, dictionary.toBytes());
  }

  /** The header's length, and where its name and comment start; nil if it is incomplete. */
  @Primitive("gzip_header")
  public static @Nullable RubyArray gzipHeader(Context ctx, RubyString data) {
    GzipHeader header = GzipHeader.parse(data);
    return header == null
        ? null
        : RubyArray.ofLongs(ctx, new long[] {header.length(), header.name(), header.comment()});
  }

  @Builtin("flush_next_in")
  public static RubyString takeInput(Context ctx, ZStream self) {
    return take(ctx, self.input, self.input.length);
  }

  @Builtin("avail_in")
  public static int availableIn(ZStream self) {
    return self.input.length;
  }

  @Builtin("total_in")
  public static long totalIn(Context ctx, ZStream self) {
    return self.codec(ctx).totalIn();
  }

  @Builtin("total_out")
  public static long totalOut(Context ctx, ZStream self) {
    return self.codec(ctx).totalOut();
  }

  @Builtin("adler")
  public static long checksum(Context ctx, ZStream self) {
    return Integer.toUnsignedLong(self.codec(ctx).checksum());
  }

  @Builtin({"finished?", "stream_end?"})
  public static boolean isFinished(Context ctx, ZStream self) {
    return self.codec(ctx).isFinished();
  }

  @Builtin({"closed?", "ended?"})
  public static boolean isClosed(ZStream self) {
    return self.codec == null;
  }

  @Builtin("reset")
  public static void reset(Context ctx, ZStream self) {
    self.codec(ctx).reset();
    self.input.narrow(0, 0);
    self.output.narrow(0, 0);
  }

  @Builtin({"close", "end"})
  public static void close(Context ctx, ZStream self) {
    self.codec(ctx).close();
    self.codec = null;
  }
}
