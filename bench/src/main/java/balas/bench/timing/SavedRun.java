package balas.bench.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of a workload, kept as a line of tab-separated text. */
record SavedRun(Workload.Group set, String workload, Contender engine, Laps laps) {
  static SavedRun parse(String line) {
    String[] fields = line.split("\t", -1);
    List<Long> nanos = Arrays.stream(fields).skip(4).map(Long::valueOf).toList();
    return new SavedRun(
        Workload.Group.valueOf(fields[0]),
        fields[1],
        Contender.valueOf(fields[2]),
        new Laps(nanos, List.of(), Double.parseDouble(fields[3]), OptionalDouble.empty()));
  }

  void appendTo(Path file) throws IOException {
    String line =
        Stream.concat(Stream.of(set, workload, engine, laps.megabytes()), laps.nanos().stream())
            .map(String::valueOf)
            .collect(Collectors.joining("\t", "", "\n"));
    Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }
}
