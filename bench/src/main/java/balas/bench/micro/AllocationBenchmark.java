package balas.bench.micro;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Objects and blocks that do not escape. Run it with {@code -prof gc} to see the bytes a turn. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class AllocationBenchmark extends SnippetBenchmark {
  private static final String SETUP =
      """
      class Point
        attr_reader :x, :y
        def initialize(x, y) = (@x, @y = x, y)
        def +(other) = Point.new(x + other.x, y + other.y)
      end
      Pair = Struct.new(:a, :b)
      [1, 2, 3]
      """;

  @Param({
    "(point = Point.new(i, 1) + Point.new(2, i); point.x + point.y)",
    "(pair = Pair.new(i, 1); pair.a + pair.b)",
    "(a, b = [i, i + 1]; a + b)",
    "(total = 0; subject.each { total += it + i }; total)",
    "Mutex.new.synchronize { i }"
  })
  public String turn = "";

  @Setup
  public void start() {
    snippet = Snippet.looping(true, SETUP, turn);
  }

  @Benchmark
  @OperationsPerInvocation(Snippet.TURNS)
  public Object turn() {
    return snippet.call();
  }
}
