package balas.cli;

import balas.ruby.core.kernel.Release;
import balas.ruby.host.Home;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
import balas.ruby.parse.Source;
import balas.ruby.stdlib.InstalledGems;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Finds and reads the main script. */
record Scripts(Host host) {
  static final String STANDARD_INPUT = "-";

  /** Where {@code -S} finds a name, or else the name itself. */
  String search(String name) {
    List<String> folders = new ArrayList<>(foldersIn("RUBYPATH"));
    folders.add(Home.commandFolder());
    folders.add(InstalledGems.installFolder(host) + "/bin");
    folders.addAll(foldersIn("PATH"));
    for (String folder : folders) {
      if (!folder.isEmpty() && !name.startsWith("/") && host.isFile(folder + "/" + name)) {
        return folder + "/" + name;
      }
    }
    return name;
  }

  private List<String> foldersIn(String variable) {
    return List.of(host.environment().getOrDefault(variable, "").split(":", -1));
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
