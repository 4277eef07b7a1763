package balas.bench.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import balas.ruby.assembly.StoreSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A checkout of ruby/spec, and the choice of what in it is run. */
record Suite(Path root) {
  /** What the name "library" stands for. */
  private static final String LIBRARIES =
      "base64 bigdecimal csv date datetime delegate digest English erb etc find logger matrix"
          + " monitor observer open3 openstruct optionparser pp prime securerandom shellwords"
          + " singleton stringio stringscanner tempfile time timeout tmpdir uri weakref yaml zlib";

  /** Some of these specs aim at addresses beyond loopback. */
  private static final Pattern NETWORKED =
      Pattern.compile("library/(socket|net|resolv|drb|open-uri)");

  /** The spec files under these paths, sorted. All paths are relative to the suite. */
  List<String> files(List<String> paths) throws IOException {
    List<Path> starts = new ArrayList<>();
    for (String path : paths) {
      Path start = root.resolve(path).normalize();
      if (start.equals(root.resolve("library"))) {
        Arrays.stream(LIBRARIES.split(" "))
            .map(start::resolve)
            .filter(Files::exists)
            .forEach(starts::add);
      } else {
        starts.add(start);
      }
    }
    SortedSet<String> files = new TreeSet<>();
    for (Path start : starts) {
      if (!Files.exists(start)) {
        throw new IOException("no such spec: " + start);
      }
      for (Path file : StoreSources.list(start, "_spec.rb")) {
        if (isHarmless(file)) {
          files.add(root.relativize(file).toString());
        }
      }
    }
    return List.copyOf(files);
  }

  private boolean isHarmless(Path file) throws IOException {
    return !NETWORKED.matcher(root.relativize(file).toString()).lookingAt()
        && !Files.readString(file, ISO_8859_1).contains("as_superuser");
  }
}
