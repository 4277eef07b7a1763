package balas.ruby.host;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The folder where the build leaves the standard library's Ruby files and the bundled gems. The
 * property {@code balas.home} names it; otherwise it is "home", beside the classes or their jar.
 * Failing that, it is where the jar's own {@link PackedHome copy} is unpacked.
 */
public final class Home {
  public static final String VERSION = "4.0.0";

  public static final String LIBRARY = "lib/ruby/" + VERSION;
  public static final String GEMS = "lib/ruby/gems/" + VERSION;
  public static final String COMMANDS = "bin";

  /** Has the folder name of each bundled gem on a line. */
  public static final String GEM_LIST = GEMS + "/bundled.txt";

  /** Has a line for each feature of a default gem: its name, a tab and the gem's full name. */
  public static final String DEFAULT_FEATURES = GEMS + "/default-features.txt";

  private static final String FOLDER = locate();

  private Home() {}

  public static String folder() {
    return FOLDER;
  }

  public static String libraryFolder() {
    return FOLDER + "/" + LIBRARY;
  }

  /** For libraries that the machine's owner installs by hand. It need not exist. */
  public static String siteFolder() {
    return FOLDER + "/lib/ruby/site_ruby/" + VERSION;
  }

  public static String commandFolder() {
    return FOLDER + "/" + COMMANDS;
  }

  /** What each bundled gem adds to the load path. */
  public static List<String> bundledGemFolders(Host host) {
    List<String> folders = new ArrayList<>();
    try {
      byte[] list = host.readFile(FOLDER + "/" + GEM_LIST);
      for (String gem : OsString.decode(list, 0, list.length).split("\n", -1)) {
        folders.add(FOLDER + "/" + GEMS + "/gems/" + gem + "/lib");
      }
      return folders;
    } catch (IOException withheldOrMissing) {
      return List.of();
    }
  }

  private static String locate() {
    String given = System.getProperty("balas.home");
    File folder = given != null ? new File(given) : besideClasses();
    if (folder == null) {
      folder = PackedHome.unpacked();
    }
    try {
      return folder.getCanonicalPath();
    } catch (IOException e) {
      return folder.getAbsolutePath();
    }
  }

  private static @Nullable File besideClasses() {
    CodeSource source = Home.class.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return null;
    }
    try {
      File folder = new File(new File(source.getLocation().toURI()).getParentFile(), "home");
      return new File(folder, GEM_LIST).isFile() ? folder : null;
    } catch (URISyntaxException | IllegalArgumentException notAPlainFile) {
      return null;
    }
  }
}
