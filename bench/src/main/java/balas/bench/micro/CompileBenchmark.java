package balas.bench.micro;

import balas.jit.tiering.JitOptions;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time to define a method and run it twice. With the JIT forced, the excess is compiling. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CompileBenchmark extends SnippetBenchmark {
  private static final String FRESH_METHOD =
      """
      -> {
        worker = Class.new { class_eval(<<~RUBY) }.new
          def work(limit)
            sums = [0, 0]
            limit.times { |n| sums[n & 1] += n.even? ? n * n : -n }
            sums[0] - sums[1]
          end
        RUBY
        worker.work(4) + worker.work(4)
      }
      """;

  @Param({"false", "true"})
  public boolean jit;

  @Setup
  public void start() {
    snippet = new Snippet(jit ? JitOptions.FORCED : JitOptions.OFF, FRESH_METHOD);
  }

  @Benchmark
  public Object defineAndRun() {
    return snippet.call();
  }
}
