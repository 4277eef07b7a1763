package balas.bench.kernels;

import balas.bench.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A file that defines {@code SIZE} and {@code kernel(n)}. The integer ones have a twin in Lua. */
record Kernel(String name, Path file, Path lua) {
  static List<Kernel> all() throws IOException {
    try (Stream<Path> files = Files.list(Project.kernels())) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".han"))
          .sorted()
          .map(name -> named(name.replace(".han", "")))
          .toList();
    }
  }

  private static Kernel named(String name) {
    Path folder = Project.kernels();
    return new Kernel(name, folder.resolve(name + ".han"), folder.resolve(name + ".lua"));
  }

  /** A program that prints the result, then the milliseconds, of each lap. */
  String timed(int laps, int shrink) throws IOException {
    return Files.readString(file)
        + "let start = 0.0\n"
        + "start = milliseconds() print(kernel(SIZE / %d)) print(\"lap \" + (milliseconds() - start))\n"
            .formatted(shrink)
            .repeat(laps);
  }

  String timedLua(int laps, int shrink) throws IOException {
    return Files.readString(lua)
        + """
        for _ = 1, %d do
          local start = os.clock()
          print(kernel(math.floor(SIZE / %d)))
          print("lap " .. (os.clock() - start) * 1000)
        end
        """
            .formatted(laps, shrink);
  }
}
