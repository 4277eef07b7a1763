package balas.bench.micro;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The cost of finding a method, by how many classes the call site sees. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class DispatchBenchmark extends SnippetBenchmark {
  @Param({"1", "2", "4", "16"})
  public int classes;

  @Param({"false", "true"})
  public boolean jit;

  @Setup
  public void start() {
    String setup = "Array.new(%d) { |n| Class.new { class_eval(\"def value = #{n}\") }.new } * 16";
    snippet = Snippet.looping(jit, setup.formatted(classes), "subject[i & 15].value");
  }

  @Benchmark
  @OperationsPerInvocation(Snippet.TURNS)
  public Object dispatch() {
    return snippet.call();
  }
}
