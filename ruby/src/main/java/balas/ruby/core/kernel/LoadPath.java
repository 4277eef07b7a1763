package balas.ruby.core.kernel;

import balas.ruby.core.common.Paths;
import balas.ruby.host.Host;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code $LOAD_PATH}, and the search for a file along it. */
public final class LoadPath {
  /** The array that programs see and change. */
  public final RubyArray entries;

  private final Host host;
  private final Map<String, String> realFolders = new HashMap<>();

  /** The entries that {@link #folders} was worked out from, if that holds while they stay. */
  private @Nullable List<RubyString> settledEntries;

  private List<String> folders = List.of();
  private Set<String> folderSet = Set.of();

  LoadPath(RubyRuntime runtime) {
    host = runtime.host;
    entries = new RubyArray(runtime.classes.array.bareShape);
  }

  /** The absolute path of the file that {@code name} means, or null. */
  @Nullable String find(Context ctx, String name) {
    if (isExplicit(name)) {
      String path = expand(name);
      return host.isFile(path) ? path : null;
    }
    int slash = name.indexOf('/');
    String first = slash < 0 ? name : name.substring(0, slash);
    boolean roundabout = name.contains("/.");
    update(ctx);
    for (String folder : folders) {
      if (roundabout || host.mayHold(folder, first)) {
        String path = expand(folder + "/" + name);
        if (host.isFile(path)) {
          return path;
        }
      }
    }
    return null;
  }

  /** Whether an entry leads to that folder, which is named with its links resolved. */
  boolean includes(Context ctx, String folder) {
    update(ctx);
    return folderSet.contains(folder);
  }

  /** Works out the entries as absolute paths, with links resolved. */
  private void update(Context ctx) {
    if (isAsSettled()) {
      return;
    }
    List<String> found = new ArrayList<>(entries.size);
    List<RubyString> copies = new ArrayList<>(entries.size);
    for (Object entry : entries.toArray()) {
      String given = Paths.toHostPath(ctx, entry);
      String real = realFolders.get(given);
      if (real == null) {
        String absolute = expand(given);
        boolean exists = host.exists(absolute);
        real = exists ? Paths.realPath(host, absolute) : absolute;
        if (given.startsWith("/") && exists) {
          realFolders.put(given, real);
        }
      }
      found.add(real);
      if (entry instanceof RubyString text && realFolders.containsKey(given)) {
        copies.add(text.copy(ctx));
      }
    }
    folders = found;
    folderSet = new HashSet<>(found);
    settledEntries = copies.size() == found.size() ? copies : null;
  }

  private boolean isAsSettled() {
    List<RubyString> settled = settledEntries;
    if (settled == null || settled.size() != entries.size) {
      return false;
    }
    for (int i = 0; i < entries.size; i++) {
      if (!(entries.get(i) instanceof RubyString text && text.contentEquals(settled.get(i)))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the name says by itself where the file is. */
  static boolean isExplicit(String name) {
    return name.startsWith("/")
        || name.startsWith("./")
        || name.startsWith("../")
        || name.startsWith("~");
  }

  /** An absolute path with no dots or doubled slashes. Links are left as they are. */
  String expand(String path) {
    String absolute = path;
    if (path.equals("~") || path.startsWith("~/")) {
      absolute = host.environment().getOrDefault("HOME", "") + path.substring(1);
    } else if (!path.startsWith("/")) {
      absolute = host.workingFolder() + "/" + path;
    }
    if (!absolute.contains("/.") && !absolute.contains("//") && !absolute.endsWith("/")) {
      return absolute;
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : absolute.split("/", -1)) {
      if (part.equals("..")) {
        parts.pollLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return "/" + String.join("/", parts);
  }
}
