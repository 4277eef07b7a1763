package balas.bench.micro;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The cost of each way of calling. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class CallBenchmark extends SnippetBenchmark {
  private static final String CALLEES =
      """
      def plain(a, b) = a + b
      def optional(a, b = 1) = a + b
      def keywords(a:, b: 1) = a + b
      def rest(*all) = all[0] + all[1]
      def yielding(a) = yield(a)
      ->(a) { a + 1 }
      """;

  @Param({
    "plain(i, 1)",
    "optional(i)",
    "keywords(a: i)",
    "rest(i, 1)",
    "yielding(i) { it + 1 }",
    "subject.call(i)",
    "send(:plain, i, 1)"
  })
  public String call = "";

  @Param({"false", "true"})
  public boolean jit;

  @Setup
  public void start() {
    snippet = Snippet.looping(jit, CALLEES, call);
  }

  @Benchmark
  @OperationsPerInvocation(Snippet.TURNS)
  public Object call() {
    return snippet.call();
  }
}
