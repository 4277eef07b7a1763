package balas.ruby.host;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The files of the bundled library, for a runtime that has no others. Some libraries open their
 * own, and real descriptors would need native access, so these are imitations that can only be
 * read.
 */
final class BundledFiles {
  /** Above any descriptor that the system gives out. */
  private static final int FIRST_DESCRIPTOR = 1 << 30;

  private static final int WRITING = Linux.O_ACCMODE | Linux.O_CREAT | Linux.O_TRUNC;

  private final Map<Integer, ByteBuffer> open = new ConcurrentHashMap<>();
  private final AtomicInteger next = new AtomicInteger(FIRST_DESCRIPTOR);

  /** Goes by the spelling alone, so that a refusal tells nothing about what exists. */
  static Optional<File> find(String path) {
    try {
      Path plain = Path.of(path).normalize();
      return plain.startsWith(Home.folder()) ? Optional.of(plain.toFile()) : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** A new descriptor, or an error. */
  long open(String path, int flags) {
    Optional<File> file = find(path);
    if (file.isEmpty() || (flags & (WRITING | Linux.O_DIRECTORY)) != 0) {
      return OsError.EACCES.result();
    }
    try {
      ByteBuffer contents = ByteBuffer.wrap(Files.readAllBytes(file.get().toPath()));
      int descriptor = next.getAndIncrement();
      open.put(descriptor, contents);
      return descriptor;
    } catch (IOException e) {
      return OsError.of(e).result();
    }
  }

  boolean isOpen(int descriptor) {
    return open.containsKey(descriptor);
  }

  /** Carries out a call on a descriptor that {@link #isOpen}. */
  long call(SystemCall function, Object[] arguments) {
    if (function == SystemCall.CLOSE) {
      open.remove(((Number) arguments[0]).intValue());
      return 0;
    }
    boolean asksMode =
        function == SystemCall.FCNTL && ((Number) arguments[1]).intValue() == Linux.F_GETFL;
    return asksMode ? Linux.O_RDONLY : OsError.EACCES.result();
  }

  int read(int descriptor, byte[] bytes, int start, int length) {
    ByteBuffer contents = open.get(descriptor);
    if (contents == null) {
      return OsError.EBADF.result();
    }
    synchronized (contents) {
      int count = Math.min(length, contents.remaining());
      contents.get(bytes, start, count);
      return count;
    }
  }
}
