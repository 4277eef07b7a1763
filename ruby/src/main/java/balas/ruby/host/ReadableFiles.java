package balas.ruby.host;

import balas.ruby.host.Descriptors.FolderEntry;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The files of {@link ReadableFolders}, for a runtime that has no others. Libraries open and list
 * their own, and real descriptors would need native access, so these are imitations that can only
 * be read.
 */
final class ReadableFiles implements Streams {
  /** Above any descriptor that the system gives out. */
  private static final int FIRST_DESCRIPTOR = 1 << 30;

  private static final int WRITING = Abi.O_ACCMODE | Abi.O_CREAT | Abi.O_TRUNC;
  private static final int FILE_PERMISSIONS = 0444;
  private static final int FOLDER_PERMISSIONS = 0555;
  private static final int BLOCK_BYTES = 512;

  /** What a descriptor stands for: a file's bytes or a folder's entries, as they were at first. */
  private static final class Opened {
    final FileStatus status;
    final byte[] bytes;
    final List<FolderEntry> entries;
    long position;

    Opened(FileStatus status, byte[] bytes, List<FolderEntry> entries) {
      this.status = status;
      this.bytes = bytes;
      this.entries = entries;
    }
  }

  private final Map<Integer, Opened> open = new ConcurrentHashMap<>();
  private final AtomicInteger next = new AtomicInteger(FIRST_DESCRIPTOR);
  private final ReadableFolders folders;

  /** For all other descriptors. */
  private final Streams system;

  private ReadableFiles(ReadableFolders folders, Streams system) {
    this.folders = folders;
    this.system = system;
  }

  /** The system, with the operations that read answered for these folders. */
  static Posix over(Posix system, ReadableFolders folders) {
    ReadableFiles files = new ReadableFiles(folders, system.streams());
    return system.with(
        files,
        overlay(Descriptors.class, system.descriptors(), files::onDescriptor),
        overlay(FileSystem.class, system.files(), files::onPath));
  }

  /** Leaves to the part below each operation for which there is no answer. */
  private static <T> T overlay(
      Class<T> part, T below, BiFunction<Method, Object[], @Nullable Object> answers) {
    return part.cast(
        Proxy.newProxyInstance(
            part.getClassLoader(),
            new Class<?>[] {part},
            (proxy, operation, arguments) -> {
              Object answer = answers.apply(operation, arguments);
              return answer != null ? answer : operation.invoke(below, arguments);
            }));
  }

  private @Nullable Object onPath(Method operation, Object[] arguments) {
    File file = arguments[0] instanceof String path ? folders.find(path).orElse(null) : null;
    if (file == null) {
      return null;
    }
    try {
      return switch (operation.getName()) {
        case "status" -> new Answer<>(0, statusOf(file.toPath(), (boolean) arguments[1]));
        case "realPath" -> new Answer<>(0, file.toPath().toRealPath().toString());
        case "checkAccess" -> checkAccess(file.toPath(), (int) arguments[1]);
        case "openFolder" -> openFolder(file);
        default -> null;
      };
    } catch (IOException e) {
      long error = OsError.of(e).result();
      return operation.getReturnType() == Answer.class ? Answer.failed(error) : (Object) error;
    }
  }

  private @Nullable Object onDescriptor(Method operation, Object[] arguments) {
    Opened opened = arguments[0] instanceof Integer descriptor ? open.get(descriptor) : null;
    if (opened == null) {
      return null;
    }
    return switch (operation.getName()) {
      case "status" -> new Answer<>(0, opened.status);
      case "seek" -> seek(opened, (long) arguments[1], (int) arguments[2]);
      case "entries" -> new Answer<>(0, remainingEntries(opened));
      default -> null;
    };
  }

  private static FileStatus statusOf(Path path, boolean follow) throws IOException {
    BasicFileAttributes file =
        follow
            ? Files.readAttributes(path, BasicFileAttributes.class)
            : Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    int mode =
        file.isDirectory()
            ? FileStatus.FOLDER | FOLDER_PERMISSIONS
            : (file.isSymbolicLink() ? FileStatus.LINK : FileStatus.REGULAR) | FILE_PERMISSIONS;
    Instant time = file.lastModifiedTime().toInstant();
    FileStatus.Moment modified = new FileStatus.Moment(time.getEpochSecond(), time.getNano());
    FileStatus.Device none = new FileStatus.Device(0, 0, 0);
    return new FileStatus(
        mode,
        Integer.toUnsignedLong(Objects.hashCode(file.fileKey())),
        1,
        0,
        0,
        file.size(),
        BLOCK_BYTES,
        Math.ceilDiv(file.size(), BLOCK_BYTES),
        none,
        none,
        modified,
        modified,
        modified,
        null);
  }

  private static long checkAccess(Path path, int access) throws IOException {
    int refused = statusOf(path, true).type() == FileStatus.FOLDER ? Abi.W_OK : ~Abi.R_OK;
    return (access & refused) == 0 ? 0 : OsError.EACCES.result();
  }

  private long openFolder(File folder) throws IOException {
    FileStatus status = statusOf(folder.toPath(), true);
    String[] names = folder.list();
    if (names == null) {
      return (status.type() == FileStatus.FOLDER ? OsError.EACCES : OsError.ENOTDIR).result();
    }
    List<FolderEntry> entries = new ArrayList<>();
    entries.add(new FolderEntry(".", FileStatus.FOLDER, 1));
    entries.add(new FolderEntry("..", FileStatus.FOLDER, 2));
    for (String name : names) {
      entries.add(new FolderEntry(name, 0, entries.size() + 1));
    }
    return keep(new Opened(status, new byte[0], entries));
  }

  private long keep(Opened opened) {
    int descriptor = next.getAndIncrement();
    open.put(descriptor, opened);
    return descriptor;
  }

  private synchronized List<FolderEntry> remainingEntries(Opened folder) {
    int count = folder.entries.size();
    int from = (int) Math.min(folder.position, count);
    folder.position = count;
    return folder.entries.subList(from, count);
  }

  private synchronized long seek(Opened opened, long offset, int whence) {
    long origin =
        whence == Abi.SEEK_CUR ? opened.position : whence == Abi.SEEK_END ? opened.bytes.length : 0;
    if (origin + offset < 0) {
      return OsError.EINVAL.result();
    }
    opened.position = origin + offset;
    return opened.position;
  }

  @Override
  public long open(String path, int flags, int permissions) {
    File file = folders.find(path).orElse(null);
    if (file == null || (flags & WRITING) != 0) {
      return OsError.EACCES.result();
    }
    try {
      return keep(
          new Opened(statusOf(file.toPath(), true), Files.readAllBytes(file.toPath()), List.of()));
    } catch (IOException e) {
      return OsError.of(e).result();
    }
  }

  @Override
  public long close(int descriptor) {
    return open.remove(descriptor) != null ? 0 : system.close(descriptor);
  }

  @Override
  public long flags(int descriptor) {
    return open.containsKey(descriptor) ? Abi.O_RDONLY : system.flags(descriptor);
  }

  @Override
  public int write(int descriptor, byte[] bytes, int start, int length) {
    return system.write(descriptor, bytes, start, length);
  }

  /** A file is always ready. */
  @Override
  public int poll(int[] descriptors, int[] events, int milliseconds) {
    return descriptors.length == 1 && open.containsKey(descriptors[0])
        ? 1
        : system.poll(descriptors, events, milliseconds);
  }

  @Override
  public boolean isTerminal(int descriptor) {
    return system.isTerminal(descriptor);
  }

  @Override
  public int read(int descriptor, byte[] bytes, int start, int length) {
    Opened file = open.get(descriptor);
    if (file == null) {
      return system.read(descriptor, bytes, start, length);
    }
    synchronized (this) {
      int from = (int) Math.min(file.position, file.bytes.length);
      int count = Math.min(length, file.bytes.length - from);
      System.arraycopy(file.bytes, from, bytes, start, count);
      file.position += count;
      return count;
    }
  }
}
