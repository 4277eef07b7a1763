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
final class BundledFiles implements Streams {
  /** Above any descriptor that the system gives out. */
  private static final int FIRST_DESCRIPTOR = 1 << 30;

  private static final int WRITING = Abi.O_ACCMODE | Abi.O_CREAT | Abi.O_TRUNC;

  private final Map<Integer, ByteBuffer> open = new ConcurrentHashMap<>();
  private final AtomicInteger next = new AtomicInteger(FIRST_DESCRIPTOR);

  /** For all other descriptors. */
  private final Streams system;

  BundledFiles(Streams system) {
    this.system = system;
  }

  /** Goes by the spelling alone, so that a refusal tells nothing about what exists. */
  static Optional<File> find(String path) {
    try {
      Path plain = Path.of(path).normalize();
      return plain.startsWith(Home.folder()) ? Optional.of(plain.toFile()) : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  @Override
  public long open(String path, int flags, int permissions) {
    Optional<File> file = find(path);
    if (file.isEmpty() || (flags & WRITING) != 0) {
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
    ByteBuffer contents = open.get(descriptor);
    if (contents == null) {
      return system.read(descriptor, bytes, start, length);
    }
    synchronized (contents) {
      int count = Math.min(length, contents.remaining());
      contents.get(bytes, start, count);
      return count;
    }
  }
}
