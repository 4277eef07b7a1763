package balas.bench.kernels;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench loops}. */
@Command(
    name = "loops",
    description = "Times programs of many different hot loops: the whole process, in milliseconds.")
public final class LoopsCommand implements Callable<Integer> {
  @Option(names = "--loops", split = ",", description = "Loops in a program.")
  List<Integer> counts = List.of(200);

  @Option(names = "--turns", split = ",", description = "Iterations of each loop.")
  List<Integer> lengths = List.of(100_000);

  @Option(names = "--engines", split = ",", description = "Back ends.")
  List<String> engines = List.of("auto", "jvm", "machine");

  @Option(names = "--runs", description = "Runs of each, of which the best counts.")
  int runs = 5;

  @Option(names = "--ruby", description = "Write the loops in Ruby rather than Crowny.")
  boolean ruby;

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.println(Engines.row("program", engines.stream()));
    for (int turns : lengths) {
      for (int loops : counts) {
        long[] best = time(program(loops, turns));
        System.out.println(
            Engines.row(
                loops + " loops of " + turns + " turns",
                Arrays.stream(best).mapToObj(nanos -> String.valueOf(nanos / 1_000_000))));
      }
    }
    return 0;
  }

  private String program(int loops, int turns) {
    String loop =
        ruby
            ? "def f%1$d(sum, i = 0) = ((sum += i * %1$d / %2$d; i += 1) while i < %3$d; sum)\n"
                + "sum = f%1$d(sum)\n"
            : "i = 0 while (i < %3$d) { sum = sum + i * %1$d / %2$d i = i + 1 }\n";
    StringBuilder program = new StringBuilder(ruby ? "sum = 0\n" : "let sum = 0 let i = 0\n");
    for (int n = 1; n <= loops; n++) {
      program.append(loop.formatted(n, n + 3, turns));
    }
    return program + "print(sum)\n";
  }

  private long[] time(String program) throws IOException, InterruptedException {
    long[] best = new long[engines.size()];
    Arrays.fill(best, Long.MAX_VALUE);
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < best.length; i++) {
        long start = System.nanoTime();
        Engines.run(engines.get(i), program, ruby ? ".rb" : ".han");
        best[i] = Math.min(best[i], System.nanoTime() - start);
      }
    }
    return best;
  }
}
