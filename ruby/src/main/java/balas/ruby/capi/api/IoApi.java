package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.io.IoWaiting;
import balas.ruby.core.io.Mode;
import balas.ruby.core.io.RubyIO;
import balas.ruby.host.Abi;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyHash;
import org.jspecify.annotations.Nullable;

/** Streams and files. */
@Forwards(
    """
    VALUE rb_io_ungetc(VALUE, VALUE) = ungetc
    off_t rb_file_size(VALUE) = size
    int rb_io_descriptor(VALUE) = send fileno
    VALUE rb_io_write(VALUE, VALUE) = send write
    VALUE rb_io_addstr(VALUE, VALUE) = <<
    VALUE rb_io_flush(VALUE) = send flush
    VALUE rb_io_close(VALUE) = close
    VALUE rb_io_closed_p(VALUE) = closed?
    VALUE rb_io_binmode(VALUE) = binmode
    VALUE rb_io_ascii8bit_binmode(VALUE) = binmode
    VALUE rb_io_gets(VALUE) = gets
    VALUE rb_io_getbyte(VALUE) = getbyte
    VALUE rb_io_ungetbyte(VALUE, VALUE) = ungetbyte
    VALUE rb_io_eof(VALUE) = eof?
    VALUE rb_io_path(VALUE) = path
    VALUE rb_io_timeout(VALUE) = timeout
    VALUE rb_io_set_timeout(VALUE, VALUE) = timeout=
    VALUE rb_file_open(const char *, const char *) = File.new
    VALUE rb_file_open_str(VALUE, const char *) = File.new
    VALUE rb_file_expand_path(VALUE, VALUE) = File.expand_path
    VALUE rb_file_absolute_path(VALUE, VALUE) = File.absolute_path
    VALUE rb_file_dirname(VALUE) = File.dirname
    VALUE rb_get_path(VALUE) = File.path
    VALUE rb_dir_getwd(void) = Dir.pwd
    VALUE rb_last_status_get(void) = Process.last_status
    VALUE rb_detach_process(pid_t) = Process.detach
    """)
final class IoApi {

  private IoApi() {}

  @Api("VALUE rb_io_get_io(VALUE)")
  static RubyIO convert(Context ctx, Object object) {
    return RubyIO.from(ctx, object);
  }

  @Api("VALUE rb_io_check_io(VALUE)")
  static @Nullable RubyIO tryConvert(Context ctx, Object object) {
    return RubyIO.tryFrom(ctx, object);
  }

  @Api("VALUE rb_io_get_write_io(VALUE)")
  static RubyIO writeHalf(RubyIO io) {
    return io.writeHalf();
  }

  @Api("VALUE rb_io_taint_check(VALUE)")
  static RubyBasicObject checkFrozen(Context ctx, RubyBasicObject io) {
    io.checkFrozen(ctx);
    return io;
  }

  /** -1 if it is closed. */
  @Api("int balas_descriptor_or_none(VALUE)")
  static long descriptorOrNone(Caller c, RubyIO io) {
    if (!io.isInitialized()) {
      return Shared.UNINITIALIZED;
    }
    return Values.isTruthy(c.callCore(io, "closed?")) ? -1 : (Long) c.callCore(io, "fileno");
  }

  @Api("void balas_sync_stream(VALUE)")
  static void sync(Context ctx, RubyIO io) {
    io.syncedDescriptor(ctx);
  }

  @Api("int rb_io_mode(VALUE)")
  static int mode(Caller c, RubyIO io) {
    Mode mode = io.mode(c.ctx);
    return (mode.readable ? Shared.READABLE : 0)
        | (mode.writable ? Shared.WRITABLE : 0)
        | (mode.binary ? Shared.BINARY : 0)
        | ((mode.flags & Abi.O_APPEND) != 0 ? Shared.APPEND : 0)
        | (Values.isTruthy(c.callCore(io, "sync")) ? Shared.SYNC : 0);
  }

  @Api("VALUE rb_io_open_descriptor(VALUE, int, int, VALUE, VALUE, struct rb_io_encoding *)")
  static RubyIO open(
      Caller c,
      RubyClass type,
      int descriptor,
      int mode,
      Object path,
      Object timeout,
      long encodings) {
    Context ctx = c.ctx;
    boolean writes = (mode & Shared.WRITABLE) != 0;
    int access = !writes ? Abi.O_RDONLY : (mode & Shared.READABLE) != 0 ? Abi.O_RDWR : Abi.O_WRONLY;
    RubyIO io =
        RubyIO.of(
            ctx, type, descriptor, (mode & Shared.APPEND) != 0 ? access | Abi.O_APPEND : access);
    c.callCore(io, "autoclose=", (mode & Shared.EXTERNAL) == 0);
    c.callCore(io, "sync=", (mode & Shared.SYNC) != 0);
    c.callCore(io, "timeout=", timeout);
    if (path != NIL) {
      io.setPath(ctx, Convert.toStr(ctx, path));
    }
    if ((mode & Shared.BINARY) != 0) {
      c.callCore(io, "binmode");
    }
    if (encodings != 0) {
      Object inner = EncodingApi.toObject(ctx, c.bridge.encodings.at(Memory.word(encodings)));
      Object outer =
          EncodingApi.toObject(ctx, c.bridge.encodings.at(Memory.word(encodings + Long.BYTES)));
      Object others = c.object(Memory.word(encodings + 3 * Long.BYTES));
      RubyHash options =
          EncodingApi.options(
              ctx, Memory.integer(encodings + 2 * Long.BYTES), others.equals(false) ? NIL : others);
      Object[] values =
          outer == NIL ? new Object[] {inner, NIL, options} : new Object[] {outer, inner, options};
      c.invoke(
          c.coreMethod(io, RubySymbol.of("set_encoding")),
          io,
          null,
          CallApi.arguments(ctx, values, true));
    }
    return io;
  }

  @Api("VALUE rb_io_wait(VALUE, VALUE, VALUE)")
  static Object await(Caller c, Object object, Object events, Object timeout) {
    RubyIO io = convert(c.ctx, object);
    Object ready = IoWaiting.waitFor(c.ctx, io, new Object[] {events, timeout});
    return ready == NIL ? false : ready;
  }

  @Api("VALUE rb_io_puts(int, const VALUE *, VALUE)")
  static Object puts(Caller c, Object[] values, Object io) {
    return c.callCore(io, "puts", values);
  }

  @Api("VALUE rb_io_print(int, const VALUE *, VALUE)")
  static Object print(Caller c, Object[] values, Object io) {
    return c.callCore(io, "print", values);
  }

  @Api("VALUE rb_io_printf(int, const VALUE *, VALUE)")
  static Object printf(Caller c, Object[] values, Object io) {
    return c.callCore(io, "printf", values);
  }
}
