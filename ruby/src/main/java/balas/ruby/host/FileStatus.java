package balas.ruby.host;

import org.jspecify.annotations.Nullable;

/**
 * What the system tells of a file.
 *
 * @param device the one that the file is on
 * @param special the one that the file stands for
 * @param born null if the file system does not say
 */
public record FileStatus(
    int mode,
    long inode,
    long links,
    long user,
    long group,
    long size,
    long blockSize,
    long blocks,
    Device device,
    Device special,
    Moment accessed,
    Moment modified,
    Moment changed,
    @Nullable Moment born) {
  public static final int PIPE = 0x1000;
  public static final int CHARACTER_DEVICE = 0x2000;
  public static final int FOLDER = 0x4000;
  public static final int BLOCK_DEVICE = 0x6000;
  public static final int REGULAR = 0x8000;
  public static final int LINK = 0xa000;
  public static final int SOCKET = 0xc000;

  private static final int TYPE_BITS = 0xf000;

  /** A time since the epoch. */
  public record Moment(long seconds, long nanoseconds) {}

  /** {@code number} is the other two together. */
  public record Device(long number, long major, long minor) {}

  /** Zero if there is no such file. */
  public static int typeOf(Answer<FileStatus> answer) {
    FileStatus status = answer.value();
    return status == null ? 0 : status.type();
  }

  public int type() {
    return mode & TYPE_BITS;
  }

  public boolean isSameFile(FileStatus other) {
    return inode == other.inode && device.number == other.device.number;
  }
}
