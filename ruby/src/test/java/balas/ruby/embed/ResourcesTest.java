package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits on memory and on threads. */
@Timeout(300)
class ResourcesTest {
  private static final int MEGABYTE = 1 << 20;

  /** A service with no limits set, which prints what became of each script that fills the heap. */
  static final class Service {
    private Service() {}

    static void main(String[] arguments) {
      try (Ruby neighbour = Ruby.open()) {
        for (String code :
            List.of(
                "a = []; loop { a << 'x' * 1000 }",
                "$a = nil; loop { $a = [$a] }",
                "(1..).map(&:to_s)",
                "s = +'x'; loop { s << s }",
                "$a = []; begin; loop { $a << 'x' * 1000 }; rescue Exception; retry; end")) {
          try (Ruby ruby = Ruby.open()) {
            report(ruby, () -> ruby.eval(code), neighbour);
          }
        }
        try (Ruby ruby = Ruby.open()) {
          Script leak = ruby.compile("leak.rb", "($a ||= []) << 'x' * 1000; nil");
          report(ruby, () -> Stream.generate(leak::run).forEach(result -> {}), neighbour);
        }
      }
    }

    private static void report(Ruby ruby, Runnable filling, Ruby neighbour) {
      try {
        filling.run();
      } catch (RubyError error) {
        List<byte[]> own = Stream.generate(() -> new byte[100_000]).limit(100).toList();
        System.out.println(
            List.of(
                error.rubyClass(), own.size(), neighbour.eval("1 + 1"), ruby.eval("$a = nil; 3")));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
  void aScriptThatFillsTheHeapLeavesTheHostAlive(String collector, @TempDir Path folder)
      throws Exception {
    assertEquals(
        "[NoMemoryError, 100, 2, 3]\n".repeat(6),
        OwnJvm.run(folder, "-Xmx192m", collector, Service.class.getName()));
  }

  /** A service that has itself taken most of the heap, with a script that makes only garbage. */
  static final class CrowdedService {
    private CrowdedService() {}

    static void main(String[] arguments) {
      List<byte[]> own = Stream.generate(() -> new byte[10_000]).limit(12_500).toList();
      try (Ruby ruby = Ruby.open()) {
        System.out.println(
            ruby.eval("1_000_000.times.sum { ('x' * 1000).size }") + " " + own.size());
      }
    }
  }

  @Test
  void aScriptIsNotBlamedForWhatTheHostKeeps(@TempDir Path folder) throws Exception {
    assertEquals(
        "1000000000 12500\n",
        OwnJvm.run(folder, "-Xmx192m", "-XX:+UseG1GC", CrowdedService.class.getName()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = []; 400_000.times { a << 'x' * 1000 }; a.size",
        "h = {}; 5_000_000.times { h[it] = it.to_s }; h.size",
        "Thread.report_on_exception = false; a = []; Thread.new { 400_000.times { a << 'x' * 1000 } }.value",
        "a = []; begin; 400_000.times { a << 'x' * 1000 }; rescue NoMemoryError; retry; end"
      })
  void theMemoryLimitStrikesAndTheRuntimeGoesOn(String code) {
    try (Ruby ruby = Ruby.builder().memoryLimit(16 * MEGABYTE).open()) {
      assertEquals("NoMemoryError", Failures.classOf(ruby, code));
      assertEquals(8L * MEGABYTE, ruby.eval("($kept = 'x' * (8 << 20)).size"));
    }
  }

  @Test
  void garbageAndTheHostsObjectsDoNotCount() {
    try (Ruby ruby = Ruby.builder().memoryLimit(16 * MEGABYTE).open()) {
      Script script =
          ruby.compile("churn.rb", "$kept = host; 300_000.times.sum { ('x' * 1000).size }", "host");
      assertEquals(300_000_000L, script.run(ByteBuffer.allocate(64 * MEGABYTE)));
    }
  }

  @Test
  void aRuntimeThatKeepsGrowingIsGivenUp() {
    try (Ruby ruby = Ruby.builder().memoryLimit(16 * MEGABYTE).open()) {
      Script leak = ruby.compile("leak.rb", "($kept ||= []) << 'x' * 20_000_000; nil");
      assertEquals("NoMemoryError", Failures.of(leak::run).rubyClass());
      assertEquals(2L, ruby.eval("1 + 1"));
      assertEquals("NoMemoryError", Failures.of(leak::run).rubyClass());
      assertEquals("NoMemoryError", Failures.of(leak::run).rubyClass());
      assertEquals("NoMemoryError", Failures.classOf(ruby, "1 + 1"));
    }
  }

  @Test
  void threadsAreLimited() {
    String count =
        "begin; loop { Thread.new { sleep } }; rescue ThreadError; Thread.list.size - 1; end";
    try (Ruby usual = Ruby.open();
        Ruby few = Ruby.builder().threadLimit(2).open()) {
      assertEquals(256L, usual.eval(count));
      assertEquals(2L, few.eval(count));
      assertEquals(1L, few.eval("Thread.list.last.kill.join; Thread.new { 1 }.value"));
    }
    assertThrows(IllegalArgumentException.class, () -> Ruby.builder().threadLimit(-1));
    assertThrows(IllegalArgumentException.class, () -> Ruby.builder().memoryLimit(0));
  }
}
