package balas.ruby.core.kernel;

import balas.ruby.core.io.Paths;
import balas.ruby.host.Host;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.value.RubyArray;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code $LOAD_PATH}, and the search for a file along it. */
public final class LoadPath {
  /** The array that programs see and change. */
  public final RubyArray entries;

  private final Host host;
  private final Map<String, String> realFolders = new HashMap<>();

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
    for (String folder : folders(ctx)) {
      String path = expand(folder + "/" + name);
      if (host.isFile(path)) {
        return path;
      }
    }
    return null;
  }

  /** The entries as absolute paths, with links resolved. */
  List<String> folders(Context ctx) {
    List<String> folders = new ArrayList<>(entries.size);
    for (Object entry : entries.toArray()) {
      String given = Paths.toHostPath(ctx, entry);
      String real = realFolders.get(given);
      if (real == null) {
        String absolute = expand(given);
        boolean exists = host.exists(absolute);
        real = exists ? realPath(absolute) : absolute;
        if (given.startsWith("/") && exists) {
          realFolders.put(given, real);
        }
      }
      folders.add(real);
    }
    return folders;
  }

  /** Whether the name says by itself where the file is. */
  static boolean isExplicit(String name) {
    return name.startsWith("/")
        || name.startsWith("./")
        || name.startsWith("../")
        || name.startsWith("~");
  }

  /** The path itself if it cannot be resolved. */
  String realPath(String path) {
    try {
      return host.realPath(path);
    } catch (IOException e) {
      return path;
    }
  }

  /** An absolute path with no dots or doubled slashes. Links are left as they are. */
  String expand(String path) {
    String absolute = path;
    if (path.equals("~") || path.startsWith("~/")) {
      absolute = host.environment().getOrDefault("HOME", "") + path.substring(1);
    } else if (!path.startsWith("/")) {
      absolute = host.workingFolder() + "/" + path;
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
