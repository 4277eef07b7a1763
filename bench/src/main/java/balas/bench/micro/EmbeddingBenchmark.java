package balas.bench.micro;

import balas.ruby.embed.Ruby;
import balas.ruby.embed.Script;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A call from Java into an embedded runtime, in a JVM that has no flags. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-Xshare:auto") // The default. With none, JMH would pass on its own.
@State(Scope.Benchmark)
public class EmbeddingBenchmark {
  private static final String PRICE = "net + net * rate / 100";

  private final Ruby plain = Ruby.open();
  private final Ruby limited =
      Ruby.builder().timeLimit(Duration.ofSeconds(10)).memoryLimit(64 << 20).open();
  private final Script price = plain.compile("price.rb", PRICE, "net", "rate");
  private final Script limitedPrice = limited.compile("price.rb", PRICE, "net", "rate");
  private int net = 200;

  @Benchmark
  public @Nullable Object runScript() {
    return price.run(net++, 19);
  }

  @Benchmark
  public @Nullable Object runScriptUnderLimits() {
    return limitedPrice.run(net++, 19);
  }

  @TearDown
  public void close() {
    plain.close();
    limited.close();
  }
}
