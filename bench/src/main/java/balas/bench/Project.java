package balas.bench;

import java.nio.file.Path;

/** The files of the checkout that {@code bin/bench} was run from. */
public final class Project {
  private Project() {}

  public static Path launcher() {
    return root().resolve("bin/balas");
  }

  public static Path script(String name) {
    return root().resolve("bench/src/main/ruby").resolve(name);
  }

  public static Path commands() {
    return root().resolve("bench/src/main/commands");
  }

  public static Path kernels() {
    return root().resolve("bench/src/main/crowny");
  }

  public static Path languageTests() {
    return root().resolve("ruby/src/test/ruby/language");
  }

  private static Path root() {
    return Path.of(System.getProperty("balas.root", ".")).toAbsolutePath();
  }
}
