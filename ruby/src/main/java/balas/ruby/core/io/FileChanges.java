package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.host.Linux;
import balas.ruby.host.Posix;
import balas.ruby.host.SystemCall;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyModule;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The class methods of File that change the file system. */
@CoreModule("File")
public final class FileChanges {
  private static final int ANYONE_READS_AND_WRITES = 0x1b6;

  private FileChanges() {}

  /** A mode or an id, which is unsigned in C. */
  public static long toUnsigned(Context ctx, Object value) {
    long number = Convert.toLong(ctx, value);
    if (number < Integer.MIN_VALUE || number > 0xffffffffL) {
      throw ctx.errors.rangeError(
          "integer "
              + number
              + " too "
              + (number < 0 ? "small" : "big")
              + " to convert to 'unsigned int'");
    }
    return number;
  }

  /** Nil leaves the owner as it is. */
  static long toOwner(Context ctx, Object id) {
    return id == NIL ? -1 : toUnsigned(ctx, id);
  }

  /** Makes a call of the form {@code function(AT_FDCWD, path, rest...)} for each path. */
  private static int applyAt(Context ctx, Object[] paths, SystemCall function, Object... rest) {
    List<String> names = new ArrayList<>();
    for (Object path : paths) {
      names.add(Paths.toHostPath(ctx, path));
    }
    for (String name : names) {
      Object[] arguments = Arguments.of(rest).prepend(name).prepend(Linux.AT_FDCWD).values;
      Errno.check(ctx, ctx.runtime.host.posix().call(function, arguments), "apply2files", name);
    }
    return names.size();
  }

  private static long applyToPair(Context ctx, SystemCall function, Object from, Object to) {
    String first = Paths.toHostPath(ctx, from);
    String second = Paths.toHostPath(ctx, to);
    return Errno.check(
        ctx,
        ctx.runtime.host.posix().call(function, first, second),
        "rb_file_s_" + function.symbol(),
        "(" + first + ", " + second + ")");
  }

  @Builtin(
      value = {"delete", "unlink"},
      kind = Builtin.Kind.SINGLETON)
  public static int delete(Context ctx, Object self, Object[] paths) {
    return applyAt(ctx, paths, SystemCall.UNLINKAT, 0);
  }

  @Builtin(value = "chmod", kind = Builtin.Kind.SINGLETON)
  public static int chmod(Context ctx, Object self, Object mode, Object[] paths) {
    return applyAt(ctx, paths, SystemCall.FCHMODAT, toUnsigned(ctx, mode), 0);
  }

  @Builtin(value = "lchmod", kind = Builtin.Kind.SINGLETON)
  public static int lchmod(Context ctx, Object self, Object mode, Object[] paths) {
    return applyAt(
        ctx, paths, SystemCall.FCHMODAT, toUnsigned(ctx, mode), Linux.AT_SYMLINK_NOFOLLOW);
  }

  @Builtin(value = "chown", kind = Builtin.Kind.SINGLETON)
  public static int chown(Context ctx, Object self, Object user, Object group, Object[] paths) {
    return applyAt(ctx, paths, SystemCall.FCHOWNAT, toOwner(ctx, user), toOwner(ctx, group), 0);
  }

  @Builtin(value = "lchown", kind = Builtin.Kind.SINGLETON)
  public static int lchown(Context ctx, Object self, Object user, Object group, Object[] paths) {
    return applyAt(
        ctx,
        paths,
        SystemCall.FCHOWNAT,
        toOwner(ctx, user),
        toOwner(ctx, group),
        Linux.AT_SYMLINK_NOFOLLOW);
  }

  @Builtin(value = "utime", kind = Builtin.Kind.SINGLETON)
  public static int utime(
      Context ctx, Object self, Object accessed, Object modified, Object[] paths) {
    return applyAt(ctx, paths, SystemCall.UTIMENSAT, toTimes(ctx, accessed, modified), 0);
  }

  @Builtin(value = "lutime", kind = Builtin.Kind.SINGLETON)
  public static int lutime(
      Context ctx, Object self, Object accessed, Object modified, Object[] paths) {
    return applyAt(
        ctx,
        paths,
        SystemCall.UTIMENSAT,
        toTimes(ctx, accessed, modified),
        Linux.AT_SYMLINK_NOFOLLOW);
  }

  private static Object toTimes(Context ctx, Object accessed, Object modified) {
    if (accessed == NIL && modified == NIL) {
      return 0;
    }
    ByteBuffer times = Linux.struct(4 * Long.BYTES);
    RubyModule timeClass = (RubyModule) ctx.constant("Time");
    for (Object given : List.of(accessed, modified)) {
      if (!ctx.isA(given, timeClass) && !ctx.isA(given, ctx.classes.numeric)) {
        throw ctx.errors.typeError(
            "can't convert " + ctx.classOf(given).displayName() + " into time");
      }
      Object time = ctx.send(timeClass, "at", given);
      times
          .putLong(Convert.toLong(ctx, ctx.send(time, "to_i")))
          .putLong(Convert.toLong(ctx, ctx.send(time, "nsec")));
    }
    return times.rewind();
  }

  @Builtin(value = "link", kind = Builtin.Kind.SINGLETON)
  public static long link(Context ctx, Object self, Object from, Object to) {
    return applyToPair(ctx, SystemCall.LINK, from, to);
  }

  @Builtin(value = "symlink", kind = Builtin.Kind.SINGLETON)
  public static long symlink(Context ctx, Object self, Object from, Object to) {
    return applyToPair(ctx, SystemCall.SYMLINK, from, to);
  }

  @Builtin(value = "rename", kind = Builtin.Kind.SINGLETON)
  public static long rename(Context ctx, Object self, Object from, Object to) {
    return applyToPair(ctx, SystemCall.RENAME, from, to);
  }

  @Builtin(value = "truncate", kind = Builtin.Kind.SINGLETON)
  public static long truncate(Context ctx, Object self, Object path, long size) {
    String name = Paths.toHostPath(ctx, path);
    return Errno.check(
        ctx,
        ctx.runtime.host.posix().call(SystemCall.TRUNCATE, name, size),
        "rb_file_s_truncate",
        name);
  }

  @Builtin(value = "mkfifo", kind = Builtin.Kind.SINGLETON)
  public static long mkfifo(Context ctx, Object self, Object path, @Nullable Object mode) {
    String name = Paths.toHostPath(ctx, path);
    long permissions = mode == null ? ANYONE_READS_AND_WRITES : toUnsigned(ctx, mode);
    return Errno.check(
        ctx,
        ctx.runtime.host.posix().call(SystemCall.MKFIFO, name, permissions),
        "rb_file_s_mkfifo",
        name);
  }

  @Builtin(value = "umask", kind = Builtin.Kind.SINGLETON)
  public static long umask(Context ctx, Object self, @Nullable Object mask) {
    Posix posix = ctx.runtime.host.posix();
    // The mask can only be read by setting it, and a strict one is safe for that moment.
    long previous =
        Errno.check(ctx, posix.call(SystemCall.UMASK, mask == null ? 0x3f : toUnsigned(ctx, mask)));
    if (mask == null) {
      posix.call(SystemCall.UMASK, previous);
    }
    return previous;
  }
}
