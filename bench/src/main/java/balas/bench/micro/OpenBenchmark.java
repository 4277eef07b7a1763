package balas.bench.micro;

import balas.ruby.embed.Ruby;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The life of an embedded runtime, in a warm JVM that has no flags. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(value = 1, jvmArgs = "-Xshare:auto") // The default. With none, JMH would pass on its own.
public class OpenBenchmark {
  @Benchmark
  public void openAndClose() {
    Ruby.open().close();
  }

  @Benchmark
  public @Nullable Object openEvaluateAndClose() {
    try (Ruby ruby = Ruby.open()) {
      return ruby.eval("[1, 2, 3].map { it * 2 }.sum.to_s");
    }
  }
}
