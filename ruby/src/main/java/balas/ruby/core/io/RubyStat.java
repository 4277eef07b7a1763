package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.process.Credentials;
import balas.ruby.core.time.RubyTime;
import balas.ruby.host.Abi;
import balas.ruby.host.FileStatus;
import balas.ruby.host.Processes;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An instance of File::Stat, and its methods. */
@CoreModule("File::Stat")
public final class RubyStat extends RubyBasicObject {
  static final int SET_USER = 0x800;
  static final int SET_GROUP = 0x400;
  static final int STICKY = 0x200;

  private static final int PERMISSIONS = 0x1ff;
  private static final int ANYONE_EXECUTES = 0x49;

  private @Nullable FileStatus status;

  RubyStat(Shape shape) {
    super(shape);
  }

  static RubyStat of(Context ctx, FileStatus status) {
    RubyStat stat = new RubyStat(ctx.core(CoreClass.FILE_STAT).bareShape);
    stat.status = status;
    return stat;
  }

  static FileStatus load(Context ctx, Object path, boolean followLink, String function) {
    String name = Paths.toHostPath(ctx, path);
    return Errno.check(ctx, FileChanges.files(ctx).status(name, followLink), function, name);
  }

  private FileStatus status(Context ctx) {
    if (status == null) {
      throw ctx.errors.typeError("uninitialized File::Stat");
    }
    return status;
  }

  static Object time(Context ctx, FileStatus.@Nullable Moment moment) {
    if (moment == null) {
      throw ctx.errors.raise(
          ErrorClass.NOT_IMPLEMENTED_ERROR,
          "birthtime() function is unimplemented on this filesystem");
    }
    return RubyTime.of(ctx, moment.seconds(), moment.nanoseconds());
  }

  static RubyString typeName(Context ctx, FileStatus status) {
    return RubyString.ofAscii(
        ctx,
        switch (status.type()) {
          case FileStatus.REGULAR -> "file";
          case FileStatus.FOLDER -> "directory";
          case FileStatus.CHARACTER_DEVICE -> "characterSpecial";
          case FileStatus.BLOCK_DEVICE -> "blockSpecial";
          case FileStatus.PIPE -> "fifo";
          case FileStatus.LINK -> "link";
          case FileStatus.SOCKET -> "socket";
          default -> "unknown";
        });
  }

  static Object permissionsIfOthersMay(FileStatus status, int access) {
    return (status.mode() & access) == 0 ? NIL : (Object) (long) (status.mode() & PERMISSIONS);
  }

  static long userId(Context ctx, boolean effective) {
    return ctx.runtime.host.posix().inquiries().id(Processes.Owner.USER, effective);
  }

  static boolean isInGroup(Context ctx, long group, boolean effective) {
    return ctx.runtime.host.posix().inquiries().id(Processes.Owner.GROUP, effective) == group
        || Credentials.groupIds(ctx).contains(group);
  }

  private boolean allows(Context ctx, int access, boolean effective) {
    FileStatus file = status(ctx);
    long user = userId(ctx, effective);
    if (user == 0) {
      return access != Abi.X_OK || (file.mode() & ANYONE_EXECUTES) != 0;
    }
    int shift = file.user() == user ? 6 : isInGroup(ctx, file.group(), effective) ? 3 : 0;
    return ((file.mode() >> shift) & access) != 0;
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyStat self, Object path) {
    self.status = load(ctx, path, true, "rb_stat_init");
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyStat initializeCopy(Context ctx, RubyStat self, Object other) {
    self.checkFrozen(ctx);
    if (!(other instanceof RubyStat original)) {
      throw ctx.errors.typeError("initialize_copy should take same class object");
    }
    self.status = original.status;
    return self;
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyStat self, Object other) {
    return other instanceof RubyStat that
        ? ctx.send(modified(ctx, self), Names.COMPARE, modified(ctx, that))
        : NIL;
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, RubyStat self) {
    if (self.status == null) {
      return "#<" + self.realClass() + ": uninitialized>";
    }
    StringJoiner text = new StringJoiner(", ", "#<" + self.realClass() + " ", ">");
    for (String name :
        "dev ino mode nlink uid gid rdev size blksize blocks atime mtime ctime".split(" ", -1)) {

      Object value = ctx.send(self, name);
      text.add(
          name
              + "="
              + switch (name) {
                case "dev", "rdev" -> "0x" + Long.toHexString(Convert.toLong(ctx, value));
                case "mode" -> "0" + Long.toOctalString(Convert.toLong(ctx, value));
                default -> Values.inspect(ctx, value);
              });
    }
    return text.toString();
  }

  @Builtin("dev")
  public static long device(Context ctx, RubyStat self) {
    return self.status(ctx).device().number();
  }

  @Builtin("dev_major")
  public static long major(Context ctx, RubyStat self) {
    return self.status(ctx).device().major();
  }

  @Builtin("dev_minor")
  public static long minor(Context ctx, RubyStat self) {
    return self.status(ctx).device().minor();
  }

  @Builtin("rdev")
  public static long specialDevice(Context ctx, RubyStat self) {
    return self.status(ctx).special().number();
  }

  @Builtin("rdev_major")
  public static long specialMajor(Context ctx, RubyStat self) {
    return self.status(ctx).special().major();
  }

  @Builtin("rdev_minor")
  public static long specialMinor(Context ctx, RubyStat self) {
    return self.status(ctx).special().minor();
  }

  @Builtin("ino")
  public static long inode(Context ctx, RubyStat self) {
    return self.status(ctx).inode();
  }

  @Builtin("mode")
  public static long mode(Context ctx, RubyStat self) {
    return self.status(ctx).mode();
  }

  @Builtin("nlink")
  public static long links(Context ctx, RubyStat self) {
    return self.status(ctx).links();
  }

  @Builtin("uid")
  public static long user(Context ctx, RubyStat self) {
    return self.status(ctx).user();
  }

  @Builtin("gid")
  public static long group(Context ctx, RubyStat self) {
    return self.status(ctx).group();
  }

  @Builtin("size")
  public static long size(Context ctx, RubyStat self) {
    return self.status(ctx).size();
  }

  @Builtin("blksize")
  public static long blockSize(Context ctx, RubyStat self) {
    return self.status(ctx).blockSize();
  }

  @Builtin("blocks")
  public static long blocks(Context ctx, RubyStat self) {
    return self.status(ctx).blocks();
  }

  @Builtin("atime")
  public static Object accessed(Context ctx, RubyStat self) {
    return time(ctx, self.status(ctx).accessed());
  }

  @Builtin("mtime")
  public static Object modified(Context ctx, RubyStat self) {
    return time(ctx, self.status(ctx).modified());
  }

  @Builtin("ctime")
  public static Object changed(Context ctx, RubyStat self) {
    return time(ctx, self.status(ctx).changed());
  }

  @Builtin("birthtime")
  public static Object born(Context ctx, RubyStat self) {
    return time(ctx, self.status(ctx).born());
  }

  @Builtin("ftype")
  public static RubyString type(Context ctx, RubyStat self) {
    return typeName(ctx, self.status(ctx));
  }

  @Builtin("file?")
  public static boolean isFile(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.REGULAR;
  }

  @Builtin("directory?")
  public static boolean isFolder(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.FOLDER;
  }

  @Builtin("symlink?")
  public static boolean isLink(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.LINK;
  }

  @Builtin("pipe?")
  public static boolean isPipe(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.PIPE;
  }

  @Builtin("socket?")
  public static boolean isSocket(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.SOCKET;
  }

  @Builtin("blockdev?")
  public static boolean isBlockDevice(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.BLOCK_DEVICE;
  }

  @Builtin("chardev?")
  public static boolean isCharacterDevice(Context ctx, RubyStat self) {
    return self.status(ctx).type() == FileStatus.CHARACTER_DEVICE;
  }

  @Builtin("setuid?")
  public static boolean setsUser(Context ctx, RubyStat self) {
    return (self.status(ctx).mode() & SET_USER) != 0;
  }

  @Builtin("setgid?")
  public static boolean setsGroup(Context ctx, RubyStat self) {
    return (self.status(ctx).mode() & SET_GROUP) != 0;
  }

  @Builtin("sticky?")
  public static boolean isSticky(Context ctx, RubyStat self) {
    return (self.status(ctx).mode() & STICKY) != 0;
  }

  @Builtin("readable?")
  public static boolean isReadable(Context ctx, RubyStat self) {
    return self.allows(ctx, Abi.R_OK, true);
  }

  @Builtin("readable_real?")
  public static boolean isReallyReadable(Context ctx, RubyStat self) {
    return self.allows(ctx, Abi.R_OK, false);
  }

  @Builtin("writable?")
  public static boolean isWritable(Context ctx, RubyStat self) {
    return self.allows(ctx, Abi.W_OK, true);
  }

  @Builtin("writable_real?")
  public static boolean isReallyWritable(Context ctx, RubyStat self) {
    return self.allows(ctx, Abi.W_OK, false);
  }

  @Builtin("executable?")
  public static boolean isExecutable(Context ctx, RubyStat self) {
    return self.allows(ctx, Abi.X_OK, true);
  }

  @Builtin("executable_real?")
  public static boolean isReallyExecutable(Context ctx, RubyStat self) {
    return self.allows(ctx, Abi.X_OK, false);
  }

  @Builtin("world_readable?")
  public static Object isWorldReadable(Context ctx, RubyStat self) {
    return permissionsIfOthersMay(self.status(ctx), Abi.R_OK);
  }

  @Builtin("world_writable?")
  public static Object isWorldWritable(Context ctx, RubyStat self) {
    return permissionsIfOthersMay(self.status(ctx), Abi.W_OK);
  }

  @Builtin("owned?")
  public static boolean isOwned(Context ctx, RubyStat self) {
    return self.status(ctx).user() == userId(ctx, true);
  }

  @Builtin("grpowned?")
  public static boolean isGroupOwned(Context ctx, RubyStat self) {
    return isInGroup(ctx, self.status(ctx).group(), true);
  }

  @Builtin("zero?")
  public static boolean isEmpty(Context ctx, RubyStat self) {
    return size(ctx, self) == 0;
  }

  @Builtin("size?")
  public static Object sizeUnlessEmpty(Context ctx, RubyStat self) {
    return isEmpty(ctx, self) ? NIL : (Object) size(ctx, self);
  }
}
