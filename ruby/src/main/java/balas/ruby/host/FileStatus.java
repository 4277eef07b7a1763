package balas.ruby.host;

import java.nio.ByteBuffer;

/** What {@code statx} tells of a file. Its layout is the same on every processor. */
public final class FileStatus {
  public static final int PIPE = 0x1000;
  public static final int CHARACTER_DEVICE = 0x2000;
  public static final int FOLDER = 0x4000;
  public static final int BLOCK_DEVICE = 0x6000;
  public static final int REGULAR = 0x8000;
  public static final int LINK = 0xa000;
  public static final int SOCKET = 0xc000;

  private static final int TYPE_BITS = 0xf000;
  private static final int WANT_ALL = 0xfff;
  private static final int HAS_BIRTH = 0x800;

  /** A file's times, in the order that they are stored. */
  public enum Stamp {
    ACCESS(64),
    BIRTH(80),
    CHANGE(96),
    MODIFICATION(112);

    private final int offset;

    Stamp(int offset) {
      this.offset = offset;
    }
  }

  private final ByteBuffer fields = Linux.struct(256);

  public long load(Posix posix, String path, boolean followLink) {
    int flags = followLink ? 0 : Linux.AT_SYMLINK_NOFOLLOW;
    return posix.call(SystemCall.STATX, Linux.AT_FDCWD, path, flags, WANT_ALL, fields);
  }

  public long load(Posix posix, int descriptor) {
    return posix.call(SystemCall.STATX, descriptor, "", Linux.AT_EMPTY_PATH, WANT_ALL, fields);
  }

  public long blockSize() {
    return unsigned(4);
  }

  public long links() {
    return unsigned(16);
  }

  public long user() {
    return unsigned(20);
  }

  public long group() {
    return unsigned(24);
  }

  public int mode() {
    return fields.getChar(28);
  }

  public int type() {
    return mode() & TYPE_BITS;
  }

  public long inode() {
    return fields.getLong(32);
  }

  public long size() {
    return fields.getLong(40);
  }

  public long blocks() {
    return fields.getLong(48);
  }

  public boolean has(Stamp stamp) {
    return stamp != Stamp.BIRTH || (fields.getInt(0) & HAS_BIRTH) != 0;
  }

  public long seconds(Stamp stamp) {
    return fields.getLong(stamp.offset);
  }

  public long nanoseconds(Stamp stamp) {
    return unsigned(stamp.offset + 8);
  }

  /** Of the device that the file stands for if {@code special}, else of the one that it is on. */
  public long major(boolean special) {
    return unsigned(special ? 128 : 136);
  }

  public long minor(boolean special) {
    return unsigned(special ? 132 : 140);
  }

  public long device(boolean special) {
    long major = major(special);
    long minor = minor(special);
    return (major & 0xfff) << 8 | (major & ~0xfffL) << 32 | (minor & 0xff) | (minor & ~0xffL) << 12;
  }

  public boolean isSameFile(FileStatus other) {
    return inode() == other.inode() && device(false) == other.device(false);
  }

  private long unsigned(int offset) {
    return Integer.toUnsignedLong(fields.getInt(offset));
  }
}
