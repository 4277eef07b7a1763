package balas.cli;

import balas.ruby.core.kernel.Release;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.parse.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Finds and reads the main script. */
record Scripts(Host host) {
  static final String STANDARD_INPUT = "-";

  private static final List<String> SEARCH_PATHS = List.of("RUBYPATH", "PATH");

  /** Where {@code -S} finds a name, or else the name itself. */
  String search(String name) {
    for (String variable : SEARCH_PATHS) {
      for (String folder : host.environment().getOrDefault(variable, "").split(":", -1)) {
        if (!folder.isEmpty() && !name.startsWith("/") && host.isFile(folder + "/" + name)) {
          return folder + "/" + name;
        }
      }
    }
    return name;
  }

  Source read(String path) {
    try {
      return new Source(
          path, path.equals(STANDARD_INPUT) ? readToEndMarker() : host.readFile(path), 1);
    } catch (IOException e) {
      throw new UsageError(OsError.of(e).message + " -- " + path, "LoadError");
    }
  }

  /** Reads a byte at a time, since what follows the marker is the program's to read. */
  private byte[] readToEndMarker() throws IOException {
    ByteArrayOutputStream script = new ByteArrayOutputStream();
    StringBuilder line = new StringBuilder();
    for (int next = host.stdin().read(); next >= 0; next = host.stdin().read()) {
      script.write(next);
      if (next != '\n') {
        line.append((char) next);
      } else if ("__END__".contentEquals(line) || "__END__\r".contentEquals(line)) {
        break;
      } else {
        line.setLength(0);
      }
    }
    return script.toByteArray();
  }

  /**
   * The words after "ruby" or "balas" on the script's #! line. Under {@code -x}, or after a #! line
   * for another program, that line may be further down.
   */
  static List<String> shebangWords(byte[] script, boolean embedded) {
    if (!embedded && (script.length < 2 || script[0] != '#' || script[1] != '!')) {
      return List.of();
    }
    for (String line : OsString.decode(script, 0, script.length).split("\n", -1)) {
      int name = Math.max(line.indexOf("ruby"), line.indexOf(Release.ENGINE));
      if (line.startsWith("#!") && name >= 0) {
        int options = line.indexOf(" -", name);
        return options < 0 ? List.of() : Words.split(line.substring(options));
      }
    }
    return List.of();
  }
}
