package balas.ruby.core.io;

import balas.ruby.core.common.Errno;
import balas.ruby.host.Descriptors.FolderEntry;
import balas.ruby.host.FileStatus;
import balas.ruby.host.OsError;
import balas.ruby.runtime.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Finds the paths that match one pattern. It walks down with the set of pattern segments that the
 * next name may match, so each folder is listed once however many {@code **} there are.
 */
final class Glob {
  private static final String ANY_DEPTH = "**";

  private final Context ctx;
  private final String base;
  private final int flags;
  private final boolean sorted;
  private final Consumer<String> found;

  /** Each but the last ends in the slashes that followed it. The last may be empty. */
  private final List<String> segments = new ArrayList<>();

  /** {@code base} is empty or ends in a slash. */
  Glob(Context ctx, String base, int flags, boolean sorted, Consumer<String> found) {
    this.ctx = ctx;
    this.base = base;
    this.flags = flags & ~Wildcards.CASEFOLD;
    this.sorted = sorted;
    this.found = found;
  }

  void run(String pattern) {
    segments.clear();
    int start = 0;
    for (int at = 0; at <= pattern.length(); at++) {
      if (at > 0 && pattern.charAt(at - 1) == '/' && !pattern.startsWith("/", at)) {
        segments.add(pattern.substring(start, at));
        start = at;
      }
    }
    segments.add(pattern.substring(start));
    boolean absolute = pattern.startsWith("/");
    BitSet states = new BitSet();
    states.set(absolute ? 1 : 0);
    if (!pattern.isEmpty()) {
      walk(absolute ? segments.getFirst() : "", states, true);
    }
  }

  private String nameOf(int state) {
    String segment = segments.get(state);
    int slash = segment.indexOf('/');
    return slash < 0 ? segment : segment.substring(0, slash);
  }

  private boolean isLast(int state) {
    return state == segments.size() - 1;
  }

  private boolean isRecursive(int state) {
    return !isLast(state) && nameOf(state).equals(ANY_DEPTH);
  }

  private String locate(String path) {
    String full = path.startsWith("/") ? path : base + path;
    return full.isEmpty() ? "." : full;
  }

  /** {@code folder} is empty or ends in a slash. Only the first listing may match ".". */
  private void walk(String folder, BitSet states, boolean first) {
    ctx.poll();
    boolean recursive = false;
    boolean wild = false;
    for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
      if (isRecursive(state)) {
        recursive = true;
        states.set(state + 1);
      } else if (segments.get(state).isEmpty()) {
        if ((!folder.isEmpty() || !base.isEmpty()) && ctx.runtime.host.isFolder(locate(folder))) {
          found.accept(folder.isEmpty() ? "/" : folder);
        }
      } else {
        wild |= Wildcards.literal(nameOf(state), flags) == null;
      }
    }
    if (recursive || wild) {
      list(folder, states, first, recursive);
      return;
    }
    for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
      String name = Objects.requireNonNull(Wildcards.literal(nameOf(state), flags));
      if (!isLast(state)) {
        BitSet next = new BitSet();
        next.set(state + 1);
        walk(folder + name + slashesAfter(state), next, first);
      } else if (!name.isEmpty() && typeOf(folder + name) != 0) {
        found.accept(folder + name);
      }
    }
  }

  private String slashesAfter(int state) {
    return segments.get(state).substring(nameOf(state).length());
  }

  private void list(String folder, BitSet states, boolean first, boolean recursive) {
    long descriptor = FolderReader.open(ctx, locate(folder));
    if (descriptor < 0) {
      OsError error = OsError.of(-descriptor);
      // Going on would give a part of the paths as if it were all.
      if (error == OsError.EMFILE || error == OsError.ENFILE) {
        throw Errno.raise(ctx, Objects.requireNonNull(error), locate(folder));
      }
      return;
    }
    List<FolderEntry> items = FolderReader.drain(ctx, descriptor);
    if (sorted) {
      items.sort(Comparator.comparing(FolderEntry::name));
    }
    for (FolderEntry item : items) {
      if (!item.isDots()
          || (first && item.name().equals(".") && !(recursive && Wildcards.isHidden(".", flags)))) {
        visit(folder + item.name(), item, states);
      }
    }
  }

  private void visit(String path, FolderEntry item, BitSet states) {
    BitSet next = new BitSet();
    String slashes = "/";
    for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
      if (isRecursive(state)) {
        if (!item.isDots()
            && !Wildcards.isHidden(item.name(), flags)
            && (item.type() != 0 ? item.type() : typeOf(path)) == FileStatus.FOLDER) {
          next.set(state);
        }
      } else if (Wildcards.matchesName(nameOf(state), item.name(), flags)) {
        if (isLast(state)) {
          found.accept(path);
        } else {
          next.set(state + 1);
          slashes = slashesAfter(state);
        }
      }
    }
    if (!next.isEmpty() && item.type() != FileStatus.REGULAR) {
      walk(path + slashes, next, false);
    }
  }

  private int typeOf(String path) {
    return FileStatus.typeOf(FileChanges.files(ctx).status(locate(path), false));
  }
}
