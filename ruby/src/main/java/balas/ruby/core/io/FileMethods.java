package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.encoding.Encodings;
import balas.ruby.host.FileStatus;
import balas.ruby.host.Linux;
import balas.ruby.host.OsError;
import balas.ruby.host.Posix;
import balas.ruby.host.SystemCall;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The instance methods of File, and the class methods that ask the same of a path. */
@CoreModule("File")
public final class FileMethods {
  private FileMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx,
      RubyIO self,
      Object path,
      @Nullable Object mode,
      @Nullable Object permissions,
      Keywords options) {
    if (self.stream != null) {
      throw ctx.errors.runtimeError("reinitializing File");
    }
    Object number =
        permissions != null || path instanceof RubyString
            ? null
            : Dispatch.callIfDefined(ctx, path, Names.TO_INT);
    if (number != null && number != NIL) {
      IoOpening.initialize(ctx, self, Convert.toInt(ctx, number), mode, options);
    } else {
      RubyString name = Paths.toPath(ctx, path);
      self.attach(
          ctx,
          IoOpening.openPath(
              ctx, name, Mode.parse(ctx, mode, permissions, options, Linux.O_RDONLY)));
    }
  }

  @Builtin("size")
  public static long size(Context ctx, RubyIO self) {
    Stream stream = self.open(ctx);
    stream.flush(ctx);
    return stream.status(ctx).size();
  }

  @Builtin("truncate")
  public static long truncate(Context ctx, RubyIO self, long size) {
    Stream stream = self.forWriting(ctx);
    stream.flush(ctx);
    return stream.call(ctx, SystemCall.FTRUNCATE, size);
  }

  @Builtin("chmod")
  public static long chmod(Context ctx, RubyIO self, Object mode) {
    return self.open(ctx).call(ctx, SystemCall.FCHMOD, FileChanges.toUnsigned(ctx, mode));
  }

  @Builtin("chown")
  public static long chown(Context ctx, RubyIO self, Object user, Object group) {
    return self.open(ctx)
        .call(
            ctx,
            SystemCall.FCHOWN,
            FileChanges.toOwner(ctx, user),
            FileChanges.toOwner(ctx, group));
  }

  @Builtin("flock")
  public static Object flock(Context ctx, RubyIO self, int operation) {
    Stream stream = self.open(ctx);
    stream.flush(ctx);
    Posix posix = ctx.runtime.host.posix();
    LongSupplier attempt =
        () -> posix.call(SystemCall.FLOCK, stream.descriptor.number, operation | Linux.LOCK_NB);
    int busy = OsError.EAGAIN.result();
    long result =
        (operation & Linux.LOCK_NB) != 0
            ? attempt.getAsLong()
            : Retries.whileGiving(ctx, busy, attempt);
    return result == busy ? false : (Object) stream.check(ctx, result, "rb_file_flock");
  }

  @Builtin("lstat")
  public static Object lstat(Context ctx, RubyIO self) {
    RubyString path = self.open(ctx).path;
    return path == null ? NIL : lstatPath(ctx, self, path);
  }

  @Builtin(value = "stat", kind = Builtin.Kind.SINGLETON)
  public static Object statPath(Context ctx, Object self, Object path) {
    return RubyStat.of(ctx, RubyStat.load(ctx, path, true, "rb_file_s_stat"));
  }

  @Builtin(value = "lstat", kind = Builtin.Kind.SINGLETON)
  public static Object lstatPath(Context ctx, Object self, Object path) {
    return RubyStat.of(ctx, RubyStat.load(ctx, path, false, "rb_file_s_lstat"));
  }

  @Builtin(value = "ftype", kind = Builtin.Kind.SINGLETON)
  public static RubyString type(Context ctx, Object self, Object path) {
    return RubyStat.typeName(ctx, RubyStat.load(ctx, path, false, "rb_file_s_ftype"));
  }

  @Builtin(value = "readlink", kind = Builtin.Kind.SINGLETON)
  public static RubyString readLink(Context ctx, Object self, Object path) {
    String name = Paths.toHostPath(ctx, path);
    ByteBuffer target = Linux.struct(Linux.PATH_MAX);
    long length =
        Errno.check(
            ctx,
            ctx.runtime.host.posix().call(SystemCall.READLINK, name, target, target.capacity()),
            "rb_readlink",
            name);
    return RubyString.of(
        ctx, Arrays.copyOf(target.array(), (int) length), Encodings.defaultExternal(ctx));
  }

  @Builtin("atime")
  public static Object accessed(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx), FileStatus.Stamp.ACCESS);
  }

  @Builtin(value = "atime", kind = Builtin.Kind.SINGLETON)
  public static Object pathAccessed(Context ctx, Object self, Object file) {
    return RubyStat.time(
        ctx, FileTests.requireStatus(ctx, file, "rb_file_s_atime"), FileStatus.Stamp.ACCESS);
  }

  @Builtin("mtime")
  public static Object modified(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx), FileStatus.Stamp.MODIFICATION);
  }

  @Builtin(value = "mtime", kind = Builtin.Kind.SINGLETON)
  public static Object pathModified(Context ctx, Object self, Object file) {
    return RubyStat.time(
        ctx, FileTests.requireStatus(ctx, file, "rb_file_s_mtime"), FileStatus.Stamp.MODIFICATION);
  }

  @Builtin("ctime")
  public static Object changed(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx), FileStatus.Stamp.CHANGE);
  }

  @Builtin(value = "ctime", kind = Builtin.Kind.SINGLETON)
  public static Object pathChanged(Context ctx, Object self, Object file) {
    return RubyStat.time(
        ctx, FileTests.requireStatus(ctx, file, "rb_file_s_ctime"), FileStatus.Stamp.CHANGE);
  }

  @Builtin("birthtime")
  public static Object born(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx), FileStatus.Stamp.BIRTH);
  }

  @Builtin(value = "birthtime", kind = Builtin.Kind.SINGLETON)
  public static Object pathBorn(Context ctx, Object self, Object file) {
    return RubyStat.time(
        ctx, FileTests.requireStatus(ctx, file, "rb_file_s_birthtime"), FileStatus.Stamp.BIRTH);
  }
}
