package balas.bench.timing;

import java.util.List;

/**
 * A benchmark of an outside suite.
 *
 * @param arguments what its set's script takes after the suite's folder and the seconds
 */
record Workload(String name, List<String> arguments) {
  /** Each set has a script of its name in src/main/ruby. */
  enum Group {
    AWFY(
        awfy("DeltaBlue", 12000),
        awfy("Richards", 10),
        awfy("Json", 20),
        awfy("CD", 100),
        awfy("Havlak", 150),
        awfy("Bounce", 300),
        awfy("List", 300),
        awfy("Mandelbrot", 500),
        awfy("NBody", 250000),
        awfy("Permute", 200),
        awfy("Queens", 200),
        awfy("Sieve", 600),
        awfy("Storage", 200),
        awfy("Towers", 120)),
    /** An expression supplies the answer where the timed block returns none. */
    COMPUTE(
        compute("binarytrees", "binarytrees/benchmark.rb", "item_check(*bottom_up_tree(10))"),
        compute("fannkuchredux", "fannkuchredux/benchmark.rb"),
        compute("fib", "fib.rb"),
        compute("matmul", "matmul.rb"),
        compute("nbody", "nbody/benchmark.rb", "energy(BODIES)"),
        compute("nqueens", "nqueens.rb", "nq_solve(8)"),
        compute("sudoku", "sudoku.rb", "nil"),
        compute("optcarrot", "optcarrot/benchmark.rb", "nes.ppu.output_pixels.pack('C*').sum"));

    final List<Workload> workloads;

    Group(Workload... workloads) {
      this.workloads = List.of(workloads);
    }
  }

  private static Workload awfy(String name, int innerSize) {
    return new Workload(name, List.of(name, Integer.toString(innerSize)));
  }

  private static Workload compute(String name, String... fileAndAnswer) {
    return new Workload(name, List.of(fileAndAnswer));
  }
}
