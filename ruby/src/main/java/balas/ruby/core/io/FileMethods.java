package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.thread.Errand;
import balas.ruby.host.Abi;
import balas.ruby.host.Descriptors;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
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
          IoOpening.openPath(ctx, name, Mode.parse(ctx, mode, permissions, options, Abi.O_RDONLY)));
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
    return stream.call(ctx, (system, number) -> system.truncate(number, size));
  }

  @Builtin("chmod")
  public static long chmod(Context ctx, RubyIO self, Object mode) {
    long bits = Convert.toUnsigned(ctx, mode);
    return self.open(ctx).call(ctx, (system, number) -> system.changeMode(number, bits));
  }

  @Builtin("chown")
  public static long chown(Context ctx, RubyIO self, Object user, Object group) {
    long userId = FileChanges.toOwner(ctx, user);
    long groupId = FileChanges.toOwner(ctx, group);
    return self.open(ctx)
        .call(ctx, (system, number) -> system.changeOwner(number, userId, groupId));
  }

  @Builtin("flock")
  public static Object flock(Context ctx, RubyIO self, int operation) {
    Stream stream = self.open(ctx);
    stream.flush(ctx);
    Descriptors system = Stream.system(ctx);
    int busy = OsError.EAGAIN.result();
    long result = system.lock(stream.descriptor.number, operation | Abi.LOCK_NB);
    if (result == busy && (operation & Abi.LOCK_NB) == 0) {
      result =
          Errand.run(
              ctx, own -> stream.descriptor.waitIn(own, number -> system.lock(number, operation)));
    }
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
    String target = Errno.check(ctx, FileChanges.files(ctx).readLink(name), "rb_readlink", name);
    return RubyString.of(ctx, OsString.encode(target), Encodings.defaultExternal(ctx));
  }

  @Builtin("atime")
  public static Object accessed(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx).accessed());
  }

  @Builtin(value = "atime", kind = Builtin.Kind.SINGLETON)
  public static Object pathAccessed(Context ctx, Object self, Object file) {
    return RubyStat.time(ctx, FileTests.requireStatus(ctx, file, "rb_file_s_atime").accessed());
  }

  @Builtin("mtime")
  public static Object modified(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx).modified());
  }

  @Builtin(value = "mtime", kind = Builtin.Kind.SINGLETON)
  public static Object pathModified(Context ctx, Object self, Object file) {
    return RubyStat.time(ctx, FileTests.requireStatus(ctx, file, "rb_file_s_mtime").modified());
  }

  @Builtin("ctime")
  public static Object changed(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx).changed());
  }

  @Builtin(value = "ctime", kind = Builtin.Kind.SINGLETON)
  public static Object pathChanged(Context ctx, Object self, Object file) {
    return RubyStat.time(ctx, FileTests.requireStatus(ctx, file, "rb_file_s_ctime").changed());
  }

  @Builtin("birthtime")
  public static Object born(Context ctx, RubyIO self) {
    return RubyStat.time(ctx, self.open(ctx).status(ctx).born());
  }

  @Builtin(value = "birthtime", kind = Builtin.Kind.SINGLETON)
  public static Object pathBorn(Context ctx, Object self, Object file) {
    return RubyStat.time(ctx, FileTests.requireStatus(ctx, file, "rb_file_s_birthtime").born());
  }
}
