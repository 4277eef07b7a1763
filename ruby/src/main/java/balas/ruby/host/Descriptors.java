package balas.ruby.host;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** What can be done with an open file besides reading and writing it in order. */
public interface Descriptors {
  /** The two descriptors of a pipe, the reading one first, or of a pair of sockets. */
  record Ends(int first, int second) {}

  /**
   * A name in a folder.
   *
   * @param type a {@link FileStatus} type, or zero if the file system does not say
   * @param next where to seek for the entries after it
   */
  record FolderEntry(String name, int type, long next) {
    public boolean isDots() {
      return name.equals(".") || name.equals("..");
    }
  }

  /** How a file is going to be read. */
  enum Advice {
    NORMAL,
    RANDOM,
    SEQUENTIAL,
    WILLNEED,
    DONTNEED,
    NOREUSE
  }

  Answer<Ends> pipe(int flags);

  long duplicate(int descriptor);

  /** Makes {@code target} mean the same file. Children inherit it if it is a standard stream. */
  long redirect(int descriptor, int target);

  long seek(int descriptor, long offset, int whence);

  long readAt(int descriptor, byte[] bytes, long offset);

  long writeAt(int descriptor, byte[] bytes, long offset);

  long setFlags(int descriptor, int flags);

  /** One if it does, and else zero. */
  long closesOnExec(int descriptor);

  long setCloseOnExec(int descriptor, boolean closes);

  /** A program's own {@code fcntl}, or {@code ioctl} for a device. */
  long control(int descriptor, boolean device, long command, long argument);

  /** As the other, for a command that reads or fills a structure. It may wait. */
  long control(int descriptor, boolean device, long command, byte[] structure);

  /** {@code flock}. It may wait. */
  long lock(int descriptor, int operation);

  long sync(int descriptor);

  long syncData(int descriptor);

  long advise(int descriptor, long offset, long length, Advice advice);

  long truncate(int descriptor, long size);

  long changeMode(int descriptor, long mode);

  /** An id of -1 stays as it is. */
  long changeOwner(int descriptor, long user, long group);

  Answer<FileStatus> status(int descriptor);

  /** The next few entries of a folder, or none at its end. */
  Answer<List<FolderEntry>> entries(int descriptor);

  /** {@code fpathconf}, with -1 for no limit. */
  Answer<Long> setting(int descriptor, int name);

  /** Memory to gather much input in, which is cheaper to fill than the arena's own. */
  Answer<MemorySegment> reserve(long size, Arena owner);
}
