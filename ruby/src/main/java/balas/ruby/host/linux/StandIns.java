package balas.ruby.host.linux;

import balas.ruby.host.Abi;
import balas.ruby.host.OsError;
import balas.ruby.host.Platform;
import balas.ruby.host.StandardInput;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Real descriptors for standard streams that are only Java objects, for what needs one: a child
 * process, {@code dup}, {@code reopen}. Each is a file in memory, whose new bytes are passed on.
 */
final class StandIns {
  private static final int MFD_CLOEXEC = 1;
  private static final int CHUNK = 8192;

  /** Starts its thread only when first used. */
  private static final class Closing {
    static final Cleaner CLEANER = Cleaner.create();
  }

  private final StandardInput input;
  private final List<OutputStream> outputs;
  private final int[] descriptors = {-1, -1, -1};

  /** Copies that stay on the files when the descriptors are redirected. */
  private final int[] originals = {-1, -1, -1};

  private final long[] passedOn = new long[3];

  StandIns(Platform.Standard streams) {
    this.input = streams.input();
    this.outputs = List.of(streams.output(), streams.errors());
  }

  synchronized boolean has(int standard) {
    return descriptors[standard] >= 0;
  }

  synchronized int get(int standard) {
    if (!has(standard)) {
      int file = (int) Libc.call("memfd_create", "balas", MFD_CLOEXEC);
      descriptors[standard] = closeWhenCollected(file);
      if (standard == 0) {
        byte[] bytes = input.takeAvailable();
        Libc.call("pwrite", file, ByteBuffer.wrap(bytes), bytes.length, 0);
      } else {
        Libc.call("fcntl", file, Linux.F_SETFL, Abi.O_APPEND);
        originals[standard] =
            closeWhenCollected((int) Libc.call("fcntl", file, Linux.F_DUPFD_CLOEXEC, 3));
      }
    }
    return descriptors[standard];
  }

  private int closeWhenCollected(int descriptor) {
    Closing.CLEANER.register(this, () -> Libc.call("close", descriptor));
    return descriptor;
  }

  /** Copies what is new in the files into the Java streams. Zero, or an error. */
  int passOn() {
    try {
      passOn(1);
      passOn(2);
      return 0;
    } catch (IOException e) {
      return OsError.of(e).result();
    }
  }

  private synchronized void passOn(int standard) throws IOException {
    while (originals[standard] >= 0) {
      ByteBuffer chunk = ByteBuffer.allocate(CHUNK);
      long count = Libc.call("pread", originals[standard], chunk, CHUNK, passedOn[standard]);
      if (count <= 0) {
        break;
      }
      passedOn[standard] += count;
      outputs.get(standard - 1).write(chunk.array(), 0, (int) count);
    }
  }
}
