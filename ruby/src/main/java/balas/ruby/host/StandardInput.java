package balas.ruby.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Gives a Java stream a wait that can time out, by reading ahead on another thread. */
public final class StandardInput {
  private static final int CHUNK = 8192;

  final AtomicLong reads = new AtomicLong();

  /** Of the threads that wait in the system, and want to know of this stream too. */
  final Set<Waker> watchers = ConcurrentHashMap.newKeySet();

  private final InputStream stream;
  private @Nullable FutureTask<ByteBuffer> ahead;

  StandardInput(InputStream stream) {
    this.stream = stream;
  }

  synchronized boolean isReadingAhead() {
    return ahead != null;
  }

  /** Whether a read will now return at once. */
  boolean await(int milliseconds) {
    try {
      FutureTask<ByteBuffer> task;
      synchronized (this) {
        if (ahead == null) {
          if (stream.available() > 0) {
            return true;
          }
          FutureTask<ByteBuffer> reading = ahead = new FutureTask<>(this::readChunk);
          Thread.ofPlatform()
              .daemon()
              .name("Balas standard input")
              .start(
                  () -> {
                    reading.run();
                    watchers.forEach(Waker::run);
                  });
        }
        task = ahead;
      }
      task.get(Math.max(milliseconds, 1), TimeUnit.MILLISECONDS);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (TimeoutException e) {
      return false;
    } catch (IOException | ExecutionException e) {
      return true;
    }
  }

  synchronized int read(byte[] bytes, int start, int length) {
    reads.incrementAndGet();
    try {
      if (ahead == null) {
        return Math.max(stream.read(bytes, start, length), 0);
      }
      ByteBuffer chunk = ahead.get();
      int count = Math.min(length, chunk.remaining());
      if (!chunk.get(bytes, start, count).hasRemaining()) {
        ahead = null;
      }
      return count;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return OsError.EINTR.result();
    } catch (ExecutionException e) {
      ahead = null;
      return (e.getCause() instanceof IOException cause ? OsError.of(cause) : OsError.EIO).result();
    } catch (IOException e) {
      return OsError.of(e).result();
    }
  }

  /** All that can be read without waiting. */
  public byte[] takeAvailable() {
    try {
      return isReadingAhead() ? new byte[0] : stream.readNBytes(stream.available());
    } catch (IOException e) {
      return new byte[0];
    }
  }

  private ByteBuffer readChunk() throws IOException {
    byte[] bytes = new byte[CHUNK];
    return ByteBuffer.wrap(bytes, 0, Math.max(stream.read(bytes), 0));
  }
}
