package balas.ruby.host;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;

/**
 * The folder where the build leaves the standard library's Ruby files and the bundled gems. The
 * property {@code balas.home} names it; otherwise it is "home", beside the classes or their jar.
 */
public final class Home {
  public static final String LIBRARY = "lib/ruby/4.0.0";
  public static final String GEMS = "lib/ruby/gems/4.0.0";
  public static final String COMMANDS = "bin";

  private static final String FOLDER = locate();

  private Home() {}

  public static String folder() {
    return FOLDER;
  }

  public static String libraryFolder() {
    return FOLDER + "/" + LIBRARY;
  }

  private static String locate() {
    String given = System.getProperty("balas.home");
    try {
      return (given != null ? new File(given) : besideClasses()).getCanonicalPath();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot find the home folder: set balas.home", e);
    }
  }

  private static File besideClasses() throws URISyntaxException {
    File classes = new File(Home.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return new File(classes.getParentFile(), "home");
  }
}
