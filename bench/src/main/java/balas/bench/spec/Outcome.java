package balas.bench.spec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * How one example ended. A fault outside any example is a failure too.
 *
 * @param file relative to the suite
 * @param example unique within the file
 */
record Outcome(Status status, String file, String example, String message) {
  enum Status {
    PASS,
    SKIP,
    FAIL;

    static Status named(String name) {
      return valueOf(name.toUpperCase(Locale.ROOT));
    }
  }

  boolean passed() {
    return status == Status.PASS;
  }

  /** What is the same for this example in every run. */
  String key() {
    return file + ": " + example;
  }

  static List<Outcome> read(Path saved) throws IOException {
    return Files.readAllLines(saved).stream()
        .map(line -> line.split("\t", 4))
        .map(fields -> new Outcome(Status.named(fields[0]), fields[1], fields[2], fields[3]))
        .toList();
  }

  static void write(Path saved, List<Outcome> outcomes) throws IOException {
    Files.write(
        saved,
        outcomes.stream()
            .map(o -> String.join("\t", o.status.name(), o.file, o.example, o.message))
            .toList());
  }
}
