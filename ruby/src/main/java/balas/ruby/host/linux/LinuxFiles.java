package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.FileStatus;
import balas.ruby.host.FileSystem;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The calls that take a path. */
record LinuxFiles(Scope scope) implements FileSystem {
  private static final int O_DIRECTORY = Numbers.ARM ? 0x4000 : 0x10000;
  private static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final long UTIME_NOW = (1 << 30) - 1;

  private String at(String path) {
    return scope.folder.resolve(path);
  }

  private static int flags(boolean follow) {
    return follow ? 0 : AT_SYMLINK_NOFOLLOW;
  }

  @Override
  public Answer<FileStatus> status(String path, boolean follow) {
    return Statx.of(scope, Linux.AT_FDCWD, at(path), flags(follow));
  }

  @Override
  public long checkAccess(String path, int access, boolean effective) {
    return scope.call(
        "faccessat", Linux.AT_FDCWD, at(path), access, effective ? Linux.AT_EACCESS : 0);
  }

  @Override
  public long openFolder(String path) {
    return scope.posix().streams().open(path, O_DIRECTORY, 0);
  }

  @Override
  public long changeFolder(String path) {
    return scope.folder.change(scope, path);
  }

  @Override
  public long makeFolder(String path, long permissions) {
    return scope.call("mkdir", at(path), permissions);
  }

  @Override
  public long removeFolder(String path) {
    return scope.call("rmdir", at(path));
  }

  @Override
  public long makePipe(String path, long permissions) {
    return scope.call("mkfifo", at(path), permissions);
  }

  @Override
  public long remove(String path) {
    return scope.call("unlink", at(path));
  }

  @Override
  public long rename(String from, String to) {
    return scope.call("rename", at(from), at(to));
  }

  @Override
  public long link(String from, String to) {
    return scope.call("link", at(from), at(to));
  }

  @Override
  public long linkSymbolically(String target, String path) {
    return scope.call("symlink", target, at(path));
  }

  @Override
  public Answer<String> readLink(String path) {
    return targetOf(at(path));
  }

  static Answer<String> targetOf(String link) {
    ByteBuffer target = Libc.struct(Linux.PATH_MAX + 1);
    long length =
        Libc.call("readlink", Libc.Result.LONG, link, new Libc.Filled(target), Linux.PATH_MAX);
    return new Answer<>(length, length < 0 ? null : Libc.string(target, 0));
  }

  @Override
  public Answer<String> realPath(String path) {
    ByteBuffer real = Libc.struct(Linux.PATH_MAX);
    long result = Libc.call("realpath", Libc.Result.POINTER, at(path), real);
    return result < 0 ? Answer.failed(result) : new Answer<>(0, Libc.string(real, 0));
  }

  @Override
  public long truncate(String path, long size) {
    return scope.call("truncate", at(path), size);
  }

  @Override
  public long changeMode(String path, long mode, boolean follow) {
    return scope.call("fchmodat", Linux.AT_FDCWD, at(path), mode, flags(follow));
  }

  @Override
  public long changeOwner(String path, long user, long group, boolean follow) {
    return scope.call("fchownat", Linux.AT_FDCWD, at(path), user, group, flags(follow));
  }

  @Override
  public long changeTimes(
      String path,
      FileStatus.@Nullable Moment accessed,
      FileStatus.@Nullable Moment modified,
      boolean follow) {
    ByteBuffer times = Libc.struct(4 * Long.BYTES);
    put(times, accessed);
    put(times, modified);
    return scope.call("utimensat", Linux.AT_FDCWD, at(path), times.rewind(), flags(follow));
  }

  private static void put(ByteBuffer times, FileStatus.@Nullable Moment moment) {
    times.putLong(moment == null ? 0 : moment.seconds());
    times.putLong(moment == null ? UTIME_NOW : moment.nanoseconds());
  }

  @Override
  public long changeMask(long mask) {
    return scope.call("umask", mask);
  }
}
