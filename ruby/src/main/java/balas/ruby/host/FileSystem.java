package balas.ruby.host;

import org.jspecify.annotations.Nullable;

/** Operations on paths. With {@code follow}, one that names a link acts on the link's target. */
public interface FileSystem {
  Answer<FileStatus> status(String path, boolean follow);

  /** Zero if the effective user, or else the real one, has that access. */
  long checkAccess(String path, int access, boolean effective);

  /** A descriptor for {@link Descriptors#entries}. */
  long openFolder(String path);

  long changeFolder(String path);

  long makeFolder(String path, long permissions);

  long removeFolder(String path);

  long makePipe(String path, long permissions);

  long remove(String path);

  long rename(String from, String to);

  long link(String from, String to);

  long linkSymbolically(String target, String path);

  Answer<String> readLink(String path);

  Answer<String> realPath(String path);

  long truncate(String path, long size);

  long changeMode(String path, long mode, boolean follow);

  /** An id of -1 stays as it is. */
  long changeOwner(String path, long user, long group, boolean follow);

  /** Null is now. */
  long changeTimes(
      String path,
      FileStatus.@Nullable Moment accessed,
      FileStatus.@Nullable Moment modified,
      boolean follow);

  /** Returns the mask that was in force. */
  long changeMask(long mask);
}
