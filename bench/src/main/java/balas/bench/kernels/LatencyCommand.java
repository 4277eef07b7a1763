package balas.bench.kernels;

import balas.crowny.Crowny;
import balas.jit.backend.Backends;
import balas.jit.backend.machine.MachineBackend;
import balas.jit.ir.Graph;
import balas.jit.region.NativeBackend;
import balas.jit.region.Region;
import balas.jit.region.RegionCode;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code bench latency}. */
@Command(
    name = "latency",
    description = "Times the way from each kernel's optimized IR to callable machine code, warm.")
public final class LatencyCommand implements Callable<Integer> {
  private static final int ROUNDS = 3000;

  @Override
  public Integer call() throws IOException, InterruptedException {
    NativeBackend machine = MachineBackend.forThisMachine();
    Map<String, Graph> graphs = new TreeMap<>();
    for (Kernel kernel : Kernel.all()) {
      graphs.put(kernel.name(), largestRegion(kernel, machine));
    }
    graphs.values().forEach(graph -> medianMicroseconds(graph, machine));
    graphs.forEach(
        (name, graph) ->
            System.out.printf("%-12s %5d us%n", name, medianMicroseconds(graph, machine)));
    return 0;
  }

  private static Graph largestRegion(Kernel kernel, NativeBackend machine)
      throws IOException, InterruptedException {
    List<Graph> graphs = new ArrayList<>();
    NativeBackend collector =
        (region, dump) -> {
          graphs.add(region.root);
          return machine.compile(region, dump);
        };
    JitStatistics statistics = new JitStatistics();
    BackendOptions options = BackendOptions.of(BackendOptions.Choice.MACHINE);
    new Crowny(
            new Transcript(),
            _ -> null,
            new Crowny.Options(false, false, JitOptions.DEFAULT),
            System.err::print)
        .run(
            kernel.name(),
            Files.readString(kernel.file()) + "kernel(2000)",
            statistics,
            new Backends(options, () -> collector, System.err::print));
    // The first is the self-test.
    return graphs.stream().skip(1).max(Comparator.comparingInt(Graph::nodeCount)).orElseThrow();
  }

  private static long medianMicroseconds(Graph graph, NativeBackend machine) {
    long[] nanos = new long[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
      long start = System.nanoTime();
      try (RegionCode _ = machine.compile(new Region(graph), null)) {
        nanos[i] = System.nanoTime() - start;
      }
    }
    Arrays.sort(nanos);
    return nanos[ROUNDS / 2] / 1000;
  }
}
