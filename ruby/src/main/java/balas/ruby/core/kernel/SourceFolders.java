package balas.ruby.core.kernel;

import balas.ruby.runtime.RubyRuntime;
import java.util.HashMap;
import java.util.Map;

/** The real folder of each source file, as it was before the program could change directory. */
public final class SourceFolders {
  private final Map<String, String> folders = new HashMap<>();
  private final RubyRuntime runtime;
  private final String firstWorkingFolder;

  private SourceFolders(RubyRuntime runtime) {
    this.runtime = runtime;
    this.firstWorkingFolder = runtime.host.workingFolder();
  }

  static SourceFolders of(RubyRuntime runtime) {
    return runtime.service(SourceFolders.class, SourceFolders::new);
  }

  /** Resolves the folder of a file that is about to run. */
  void loading(String path) {
    folders.put(path, parentOf(Features.of(runtime).loadPath.realPath(path)));
  }

  /** A file that was not loaded is the main script, or no file at all. */
  String folderOf(String path) {
    String folder = folders.get(path);
    if (folder == null) {
      String absolute = path.startsWith("/") ? path : firstWorkingFolder + "/" + path;
      folder =
          parentOf(
              runtime.host.isFile(absolute)
                  ? Features.of(runtime).loadPath.realPath(absolute)
                  : path);
      folders.put(path, folder);
    }
    return folder;
  }

  static String parentOf(String path) {
    int slash = path.lastIndexOf('/');
    return slash < 0 ? "." : path.substring(0, Math.max(slash, 1));
  }
}
