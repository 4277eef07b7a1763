package balas.ruby.core.common;

import balas.ruby.runtime.RubyRuntime;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The real place of each source file, as it was before the program could change directory. */
public final class SourceFolders {
  private final Map<String, String> realPaths = new HashMap<>();
  private final RubyRuntime runtime;
  private final String firstWorkingFolder;

  private SourceFolders(RubyRuntime runtime) {
    this.runtime = runtime;
    this.firstWorkingFolder = runtime.host.workingFolder();
  }

  public static SourceFolders of(RubyRuntime runtime) {
    return runtime.service(SourceFolders.class, SourceFolders::new);
  }

  /** Notes a file that is about to run. */
  public void loading(String path, String realPath) {
    realPaths.put(path, realPath);
  }

  public String folderOf(String path) {
    return parentOf(Objects.requireNonNullElse(realPathOf(path), path));
  }

  /** A file that was not loaded is the main script, or no file at all, which gives null. */
  public @Nullable String realPathOf(String path) {
    String absolute = path.startsWith("/") ? path : firstWorkingFolder + "/" + path;
    if (!realPaths.containsKey(path) && runtime.host.isFile(absolute)) {
      realPaths.put(path, Paths.realPath(runtime.host, absolute));
    }
    return realPaths.get(path);
  }

  public static String parentOf(String path) {
    int slash = path.lastIndexOf('/');
    return slash < 0 ? "." : path.substring(0, Math.max(slash, 1));
  }
}
