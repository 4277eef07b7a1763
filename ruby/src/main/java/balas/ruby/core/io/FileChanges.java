package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.time.RubyTime;
import balas.ruby.core.time.TimeCreation;
import balas.ruby.core.time.TimeReaders;
import balas.ruby.host.FileStatus;
import balas.ruby.host.FileSystem;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.object.RubyClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The class methods of File that change the file system. */
@CoreModule("File")
public final class FileChanges {
  private static final int ANYONE_READS_AND_WRITES = 0x1b6;

  private FileChanges() {}

  /** Nil leaves the owner as it is. */
  static long toOwner(Context ctx, Object id) {
    return id == NIL ? -1 : Convert.toUnsigned(ctx, id);
  }

  static FileSystem files(Context ctx) {
    return ctx.runtime.host.posix().files();
  }

  private static int applyToEach(Context ctx, Object[] paths, ToLongFunction<String> operation) {
    List<String> names = new ArrayList<>();
    for (Object path : paths) {
      names.add(Paths.toHostPath(ctx, path));
    }
    for (String name : names) {
      Errno.check(ctx, operation.applyAsLong(name), "apply2files", name);
    }
    return names.size();
  }

  private static long applyToPair(
      Context ctx,
      Object from,
      Object to,
      String function,
      ToLongBiFunction<String, String> operation) {
    String first = Paths.toHostPath(ctx, from);
    String second = Paths.toHostPath(ctx, to);
    return Errno.check(
        ctx, operation.applyAsLong(first, second), function, "(" + first + ", " + second + ")");
  }

  @Builtin(
      value = {"delete", "unlink"},
      kind = Builtin.Kind.SINGLETON)
  public static int delete(Context ctx, Object self, Object[] paths) {
    return applyToEach(ctx, paths, files(ctx)::remove);
  }

  @Builtin(value = "chmod", kind = Builtin.Kind.SINGLETON)
  public static int chmod(Context ctx, Object self, Object mode, Object[] paths) {
    return changeMode(ctx, paths, mode, true);
  }

  @Builtin(value = "lchmod", kind = Builtin.Kind.SINGLETON)
  public static int lchmod(Context ctx, Object self, Object mode, Object[] paths) {
    return changeMode(ctx, paths, mode, false);
  }

  @Builtin(value = "chown", kind = Builtin.Kind.SINGLETON)
  public static int chown(Context ctx, Object self, Object user, Object group, Object[] paths) {
    return changeOwner(ctx, paths, user, group, true);
  }

  @Builtin(value = "lchown", kind = Builtin.Kind.SINGLETON)
  public static int lchown(Context ctx, Object self, Object user, Object group, Object[] paths) {
    return changeOwner(ctx, paths, user, group, false);
  }

  @Builtin(value = "utime", kind = Builtin.Kind.SINGLETON)
  public static int utime(
      Context ctx, Object self, Object accessed, Object modified, Object[] paths) {
    return changeTimes(ctx, paths, accessed, modified, true);
  }

  @Builtin(value = "lutime", kind = Builtin.Kind.SINGLETON)
  public static int lutime(
      Context ctx, Object self, Object accessed, Object modified, Object[] paths) {
    return changeTimes(ctx, paths, accessed, modified, false);
  }

  private static int changeMode(Context ctx, Object[] paths, Object mode, boolean follow) {
    long bits = Convert.toUnsigned(ctx, mode);
    return applyToEach(ctx, paths, path -> files(ctx).changeMode(path, bits, follow));
  }

  private static int changeOwner(
      Context ctx, Object[] paths, Object user, Object group, boolean follow) {
    long userId = toOwner(ctx, user);
    long groupId = toOwner(ctx, group);
    return applyToEach(ctx, paths, path -> files(ctx).changeOwner(path, userId, groupId, follow));
  }

  private static int changeTimes(
      Context ctx, Object[] paths, Object accessed, Object modified, boolean follow) {
    boolean now = accessed == NIL && modified == NIL;
    FileStatus.Moment first = now ? null : toMoment(ctx, accessed);
    FileStatus.Moment second = now ? null : toMoment(ctx, modified);
    return applyToEach(ctx, paths, path -> files(ctx).changeTimes(path, first, second, follow));
  }

  private static FileStatus.Moment toMoment(Context ctx, Object given) {
    RubyClass timeClass = ctx.core(CoreClass.TIME);
    if (!ctx.isA(given, timeClass) && !ctx.isA(given, ctx.classes.numeric)) {
      throw ctx.errors.typeError(
          "can't convert " + ctx.classOf(given).displayName() + " into time");
    }
    RubyTime time = TimeCreation.at(ctx, timeClass, given, null, null, Keywords.NONE);
    return new FileStatus.Moment(
        Convert.toLong(ctx, TimeReaders.toInteger(ctx, time)), TimeReaders.nanosecond(ctx, time));
  }

  @Builtin(value = "link", kind = Builtin.Kind.SINGLETON)
  public static long link(Context ctx, Object self, Object from, Object to) {
    return applyToPair(ctx, from, to, "rb_file_s_link", files(ctx)::link);
  }

  @Builtin(value = "symlink", kind = Builtin.Kind.SINGLETON)
  public static long symlink(Context ctx, Object self, Object from, Object to) {
    return applyToPair(ctx, from, to, "rb_file_s_symlink", files(ctx)::linkSymbolically);
  }

  @Builtin(value = "rename", kind = Builtin.Kind.SINGLETON)
  public static long rename(Context ctx, Object self, Object from, Object to) {
    return applyToPair(ctx, from, to, "rb_file_s_rename", files(ctx)::rename);
  }

  @Builtin(value = "truncate", kind = Builtin.Kind.SINGLETON)
  public static long truncate(Context ctx, Object self, Object path, long size) {
    String name = Paths.toHostPath(ctx, path);
    return Errno.check(ctx, files(ctx).truncate(name, size), "rb_file_s_truncate", name);
  }

  @Builtin(value = "mkfifo", kind = Builtin.Kind.SINGLETON)
  public static long mkfifo(Context ctx, Object self, Object path, @Nullable Object mode) {
    String name = Paths.toHostPath(ctx, path);
    long permissions = mode == null ? ANYONE_READS_AND_WRITES : Convert.toUnsigned(ctx, mode);
    return Errno.check(ctx, files(ctx).makePipe(name, permissions), "rb_file_s_mkfifo", name);
  }

  @Builtin(value = "umask", kind = Builtin.Kind.SINGLETON)
  public static long umask(Context ctx, Object self, @Nullable Object mask) {
    // The mask can only be read by setting it, and a strict one is safe for that moment.
    long previous =
        Errno.check(
            ctx, files(ctx).changeMask(mask == null ? 0x3f : Convert.toUnsigned(ctx, mask)));
    if (mask == null) {
      files(ctx).changeMask(previous);
    }
    return previous;
  }
}
