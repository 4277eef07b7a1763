package balas.ruby.core.io;

import balas.ruby.core.common.Errno;
import balas.ruby.host.Abi;
import balas.ruby.host.Descriptors.FolderEntry;
import balas.ruby.host.FileStatus;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of an open folder, one at a time. */
final class FolderReader {
  final Stream stream;

  /** What {@link #seek} takes to come back here. */
  long position;

  private final Deque<FolderEntry> unread = new ArrayDeque<>();

  FolderReader(int descriptor) {
    stream = new Stream(new Descriptor(descriptor), Mode.ofFlags(Abi.O_RDONLY));
  }

  static long open(Context ctx, String path) {
    return OpenStreams.of(ctx.runtime).acquire(ctx, () -> FileChanges.files(ctx).openFolder(path));
  }

  /** Raises unless the descriptor is a folder's. */
  static void check(Context ctx, int descriptor, String function) {
    FileStatus status = Errno.check(ctx, Stream.system(ctx).status(descriptor), null, function);
    if (status.type() != FileStatus.FOLDER) {
      throw Errno.raise(ctx, OsError.ENOTDIR, function);
    }
  }

  /** Reads the folder that {@link #open} gave, and closes it. */
  static List<FolderEntry> drain(Context ctx, long descriptor) {
    FolderReader reader = new FolderReader((int) descriptor);
    try {
      List<FolderEntry> items = new ArrayList<>();
      for (FolderEntry item = reader.next(ctx); item != null; item = reader.next(ctx)) {
        items.add(item);
      }
      return items;
    } finally {
      reader.stream.close(ctx);
    }
  }

  @Nullable FolderEntry next(Context ctx) {
    if (unread.isEmpty()) {
      // Like readdir, takes a folder that has been removed to be at its end.
      List<FolderEntry> more = Stream.system(ctx).entries(stream.descriptor.number).value();
      unread.addAll(more == null ? List.of() : more);
    }
    FolderEntry entry = unread.poll();
    position = entry == null ? position : entry.next();
    return entry;
  }

  void seek(Context ctx, long target) {
    stream.move(ctx, target, Abi.SEEK_SET);
    position = target;
    unread.clear();
  }
}
