package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.FileStatus;
import java.nio.ByteBuffer;

/** Asks for a file's status. The structure's layout is the same on every processor. */
final class Statx {
  private static final int SIZE = 256;
  private static final int WANT_ALL = 0xfff;
  private static final int HAS_BIRTH = 0x800;

  private final ByteBuffer fields = Libc.struct(SIZE);

  private Statx() {}

  static Answer<FileStatus> of(Scope scope, int descriptor, String path, int flags) {
    Statx statx = new Statx();
    long result = scope.call("statx", descriptor, path, flags, WANT_ALL, statx.fields);
    return new Answer<>(result, result < 0 ? null : statx.decode());
  }

  private FileStatus decode() {
    return new FileStatus(
        /* mode= */ fields.getChar(28),
        /* inode= */ fields.getLong(32),
        /* links= */ unsigned(16),
        /* user= */ unsigned(20),
        /* group= */ unsigned(24),
        /* size= */ fields.getLong(40),
        /* blockSize= */ unsigned(4),
        /* blocks= */ fields.getLong(48),
        /* device= */ device(136),
        /* special= */ device(128),
        /* accessed= */ moment(64),
        /* modified= */ moment(112),
        /* changed= */ moment(96),
        /* born= */ (fields.getInt(0) & HAS_BIRTH) == 0 ? null : moment(80));
  }

  private FileStatus.Device device(int offset) {
    long major = unsigned(offset);
    long minor = unsigned(offset + 4);
    long number =
        (major & 0xfff) << 8 | (major & ~0xfffL) << 32 | (minor & 0xff) | (minor & ~0xffL) << 12;
    return new FileStatus.Device(number, major, minor);
  }

  private FileStatus.Moment moment(int offset) {
    return new FileStatus.Moment(fields.getLong(offset), unsigned(offset + 8));
  }

  private long unsigned(int offset) {
    return Integer.toUnsignedLong(fields.getInt(offset));
  }
}
