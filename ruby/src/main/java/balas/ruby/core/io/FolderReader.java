package balas.ruby.core.io;

import balas.ruby.host.FileStatus;
import balas.ruby.host.Linux;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.host.Posix;
import balas.ruby.host.SystemCall;
import balas.ruby.runtime.Context;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of an open folder, one at a time. */
final class FolderReader {
  /** {@code type} is a {@link FileStatus} type, or zero if the file system does not say. */
  record Item(String name, int type) {
    boolean isDots() {
      return name.equals(".") || name.equals("..");
    }
  }

  private static final int BUFFER_SIZE = 8192;
  private static final int NAME_OFFSET = 19;

  final Stream stream;

  /** What {@link #seek} takes to come back here. */
  long position;

  private final ByteBuffer records = Linux.struct(BUFFER_SIZE).limit(0);

  FolderReader(int descriptor) {
    stream = new Stream(new Descriptor(descriptor), Mode.ofFlags(Linux.O_RDONLY));
  }

  static long open(Context ctx, String path) {
    Posix posix = ctx.runtime.host.posix();
    return OpenStreams.of(ctx.runtime)
        .acquire(
            ctx, () -> posix.call(SystemCall.OPEN, path, Linux.O_DIRECTORY | Linux.O_CLOEXEC, 0));
  }

  /** Raises unless the descriptor is a folder's. */
  static void check(Context ctx, int descriptor, String function) {
    FileStatus status = new FileStatus();
    Errno.check(ctx, status.load(ctx.runtime.host.posix(), descriptor), null, function);
    if (status.type() != FileStatus.FOLDER) {
      throw Errno.raise(ctx, OsError.ENOTDIR, function);
    }
  }

  /** Reads the folder that {@link #open} gave, and closes it. */
  static List<Item> drain(Context ctx, long descriptor) {
    FolderReader reader = new FolderReader((int) descriptor);
    try {
      List<Item> items = new ArrayList<>();
      for (Item item = reader.next(ctx); item != null; item = reader.next(ctx)) {
        items.add(item);
      }
      return items;
    } finally {
      reader.stream.close(ctx);
    }
  }

  @Nullable Item next(Context ctx) {
    if (!records.hasRemaining()) {
      long length =
          ctx.runtime
              .host
              .posix()
              .call(SystemCall.GETDENTS64, stream.descriptor.number, records.clear(), BUFFER_SIZE);
      // Like readdir, takes a folder that has been removed to be at its end.
      if (!records.limit((int) Math.max(length, 0)).hasRemaining()) {
        return null;
      }
    }
    int start = records.position();
    position = records.getLong(start + 8);
    records.position(start + records.getChar(start + 16));
    int length = 0;
    while (records.get(start + NAME_OFFSET + length) != 0) {
      length++;
    }
    return new Item(
        OsString.decode(records.array(), start + NAME_OFFSET, length),
        records.get(start + 18) << 12);
  }

  void seek(Context ctx, long target) {
    stream.call(ctx, SystemCall.LSEEK, target, Linux.SEEK_SET);
    position = target;
    records.limit(0);
  }
}
