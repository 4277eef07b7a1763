package balas.ruby.core.io;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** An instance of IO. */
public final class RubyIO extends RubyBasicObject {
  private static final RubySymbol TO_IO = RubySymbol.of("to_io");

  /** Null until initialized. */
  @Nullable Stream stream;

  public RubyIO(Shape shape) {
    super(shape);
  }

  /** Wraps a descriptor, which it will close. {@code flags} are those of {@code open}. */
  public static RubyIO of(Context ctx, RubyClass type, int descriptor, int flags) {
    RubyIO io = new RubyIO(type.bareShape);
    io.attach(ctx, new Stream(new Descriptor(descriptor), Mode.ofFlags(flags)));
    return io;
  }

  public static RubyIO from(Context ctx, Object value) {
    return Convert.convert(ctx, value, RubyIO.class, "IO", TO_IO);
  }

  public static @Nullable RubyIO tryFrom(Context ctx, Object value) {
    return Convert.tryConvert(ctx, value, RubyIO.class, "IO", TO_IO);
  }

  /** Flushes, for someone who is about to use the descriptor directly. */
  public int syncedDescriptor(Context ctx) {
    Stream open = open(ctx);
    open.flush(ctx);
    open.dropReadAhead(ctx);
    return open.descriptor.number;
  }

  /** The half that takes writes, which differs only for a two-way pipe. */
  public RubyIO writeHalf() {
    return stream != null && stream.writer != null ? stream.writer : this;
  }

  /** For a read that bypasses the buffer. */
  public void requireNoReadAhead(Context ctx, String method) {
    forReading(ctx).requireNoReadAhead(ctx, method);
  }

  public boolean isInitialized() {
    return stream != null;
  }

  public void setPath(Context ctx, RubyString path) {
    initialized(ctx).path = path.copy(ctx);
  }

  public Mode mode(Context ctx) {
    return open(ctx).mode;
  }

  void attach(Context ctx, Stream opened) {
    if (stream == null) {
      ctx.runtime.streams.add(this);
    }
    stream = opened;
    opened.descriptor.owner = new WeakReference<>(this);
    OpenStreams.of(ctx.runtime).track(ctx, opened);
  }

  Stream initialized(Context ctx) {
    if (stream == null) {
      throw Stream.error(ctx, "uninitialized stream");
    }
    return stream;
  }

  Stream open(Context ctx) {
    Stream open = initialized(ctx);
    open.checkOpen(ctx);
    return open;
  }

  Stream forReading(Context ctx) {
    Stream open = open(ctx);
    if (!open.mode.readable) {
      throw Stream.error(ctx, "not opened for reading");
    }
    open.flush(ctx);
    if (open.writer != null) {
      open.writer.initialized(ctx).flush(ctx);
    }
    return open;
  }

  Stream forWriting(Context ctx) {
    Stream open = writeHalf().open(ctx);
    if (!open.mode.writable) {
      throw Stream.error(ctx, "not opened for writing");
    }
    open.dropReadAhead(ctx);
    return open;
  }
}
