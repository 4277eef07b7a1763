package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.host.Abi;
import balas.ruby.host.FileStatus;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** FileTest, whose functions File has too. Each takes a path or an IO. */
@CoreModule("FileTest")
public final class FileTests {
  private FileTests() {}

  static void shareWith(RubyModule fileTest, RubyClass file) {
    RubyClass source = RubyClass.singletonOf(fileTest);
    RubyClass target = RubyClass.singletonOf(file);
    target.methods.loadLater(
        () -> {
          for (RubyMethod method : source.methods.all()) {
            if (method instanceof BuiltinMethod) {
              target.methods.putInitial(method.definedIn(target, method.name, Visibility.PUBLIC));
            }
          }
        });
  }

  /** Null if there is no such file. */
  private static @Nullable FileStatus status(Context ctx, Object file) {
    RubyIO io = file instanceof RubyString ? null : RubyIO.tryFrom(ctx, file);
    return io != null
        ? io.open(ctx).status(ctx)
        : FileChanges.files(ctx).status(Paths.toHostPath(ctx, file), true).value();
  }

  static FileStatus requireStatus(Context ctx, Object file, String function) {
    RubyIO io = RubyIO.tryFrom(ctx, file);
    return io != null ? io.open(ctx).status(ctx) : RubyStat.load(ctx, file, true, function);
  }

  private static boolean hasType(Context ctx, Object file, int type) {
    FileStatus status = status(ctx, file);
    return status != null && status.type() == type;
  }

  private static boolean hasBit(Context ctx, Object file, int bit) {
    FileStatus status = status(ctx, file);
    return status != null && (status.mode() & bit) != 0;
  }

  private static boolean allows(Context ctx, Object path, int access, boolean effective) {
    return FileChanges.files(ctx).checkAccess(Paths.toHostPath(ctx, path), access, effective) == 0;
  }

  /** Null for an IO. The JDK can answer the commonest tests of a path, and starts faster. */
  private static @Nullable String pathOf(Context ctx, Object file) {
    return file instanceof RubyString || !WholeFiles.respondsTo(ctx, file, "to_io")
        ? Paths.toHostPath(ctx, file)
        : null;
  }

  @Builtin(value = "exist?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean exists(Context ctx, Object self, Object file) {
    String path = pathOf(ctx, file);
    return path != null ? ctx.runtime.host.exists(path) : status(ctx, file) != null;
  }

  @Builtin(value = "file?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isFile(Context ctx, Object self, Object file) {
    String path = pathOf(ctx, file);
    return path != null ? ctx.runtime.host.isFile(path) : hasType(ctx, file, FileStatus.REGULAR);
  }

  @Builtin(value = "directory?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isFolder(Context ctx, Object self, Object file) {
    String path = pathOf(ctx, file);
    return path != null ? ctx.runtime.host.isFolder(path) : hasType(ctx, file, FileStatus.FOLDER);
  }

  @Builtin(value = "pipe?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isPipe(Context ctx, Object self, Object file) {
    return hasType(ctx, file, FileStatus.PIPE);
  }

  @Builtin(value = "socket?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isSocket(Context ctx, Object self, Object file) {
    return hasType(ctx, file, FileStatus.SOCKET);
  }

  @Builtin(value = "blockdev?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isBlockDevice(Context ctx, Object self, Object file) {
    return hasType(ctx, file, FileStatus.BLOCK_DEVICE);
  }

  @Builtin(value = "chardev?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isCharacterDevice(Context ctx, Object self, Object file) {
    return hasType(ctx, file, FileStatus.CHARACTER_DEVICE);
  }

  @Builtin(value = "symlink?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isLink(Context ctx, Object self, Object file) {
    return FileStatus.typeOf(FileChanges.files(ctx).status(Paths.toHostPath(ctx, file), false))
        == FileStatus.LINK;
  }

  @Builtin(value = "setuid?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean setsUser(Context ctx, Object self, Object file) {
    return hasBit(ctx, file, RubyStat.SET_USER);
  }

  @Builtin(value = "setgid?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean setsGroup(Context ctx, Object self, Object file) {
    return hasBit(ctx, file, RubyStat.SET_GROUP);
  }

  @Builtin(value = "sticky?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isSticky(Context ctx, Object self, Object file) {
    return hasBit(ctx, file, RubyStat.STICKY);
  }

  @Builtin(value = "readable?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isReadable(Context ctx, Object self, Object file) {
    return allows(ctx, file, Abi.R_OK, true);
  }

  @Builtin(value = "readable_real?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isReallyReadable(Context ctx, Object self, Object file) {
    return allows(ctx, file, Abi.R_OK, false);
  }

  @Builtin(value = "writable?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isWritable(Context ctx, Object self, Object file) {
    return allows(ctx, file, Abi.W_OK, true);
  }

  @Builtin(value = "writable_real?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isReallyWritable(Context ctx, Object self, Object file) {
    return allows(ctx, file, Abi.W_OK, false);
  }

  @Builtin(value = "executable?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isExecutable(Context ctx, Object self, Object file) {
    return allows(ctx, file, Abi.X_OK, true);
  }

  @Builtin(value = "executable_real?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isReallyExecutable(Context ctx, Object self, Object file) {
    return allows(ctx, file, Abi.X_OK, false);
  }

  @Builtin(value = "world_readable?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object isWorldReadable(Context ctx, Object self, Object file) {
    FileStatus status = status(ctx, file);
    return status == null ? NIL : RubyStat.permissionsIfOthersMay(status, Abi.R_OK);
  }

  @Builtin(value = "world_writable?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object isWorldWritable(Context ctx, Object self, Object file) {
    FileStatus status = status(ctx, file);
    return status == null ? NIL : RubyStat.permissionsIfOthersMay(status, Abi.W_OK);
  }

  @Builtin(value = "owned?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isOwned(Context ctx, Object self, Object file) {
    FileStatus status = status(ctx, file);
    return status != null && status.user() == RubyStat.userId(ctx, true);
  }

  @Builtin(value = "grpowned?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isGroupOwned(Context ctx, Object self, Object file) {
    FileStatus status = status(ctx, file);
    return status != null && RubyStat.isInGroup(ctx, status.group(), true);
  }

  @Builtin(
      value = {"zero?", "empty?"},
      kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isEmpty(Context ctx, Object self, Object file) {
    FileStatus status = status(ctx, file);
    return status != null && status.size() == 0;
  }

  @Builtin(value = "size?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object sizeUnlessEmpty(Context ctx, Object self, Object file) {
    FileStatus status = status(ctx, file);
    return status == null || status.size() == 0 ? NIL : (Object) status.size();
  }

  @Builtin(value = "size", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long size(Context ctx, Object self, Object file) {
    return requireStatus(ctx, file, "rb_file_s_size").size();
  }

  @Builtin(value = "identical?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isIdentical(Context ctx, Object self, Object file, Object other) {
    FileStatus status = status(ctx, file);
    FileStatus second = status(ctx, other);
    return status != null && second != null && status.isSameFile(second);
  }
}
