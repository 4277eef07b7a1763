package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class ManyRuntimesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          $mine = 1                                     ; $mine
          MINE = 1                                      ; defined?(MINE)
          Integer.define_method(:+) { |_| 0 }           ; 1 + 1
          Symbol.define_method(:mine) {}                ; :a.respond_to?(:mine)
          nil.singleton_class.define_method(:mine) {}   ; nil.respond_to?(:mine)
          $kept = Class.new(KeyError)                   ; ObjectSpace.each_object(Class).count { it < KeyError }
          $kept = :a_literal                            ; Symbol.all_symbols.map(&:name).include?("a_literal")
          $kept = "made".concat("_up").to_sym           ; Symbol.all_symbols.map(&:name).include?("made_up")
          $kept = Thread.new { "aside".to_sym }.value   ; Thread.new { Symbol.all_symbols }.value.map(&:name).include?("aside")
          $kept = Fiber.new { "woven".to_sym }.resume   ; Fiber.new { Symbol.all_symbols }.resume.map(&:name).include?("woven")
          ENV["MINE"] = "1"                             ; ENV["MINE"]
          ENV["TZ"] = "KST-9"                           ; Time.at(0).utc_offset
          Encoding.default_external = "Big5"            ; Encoding.default_external.name
          Regexp.timeout = 5                            ; Regexp.timeout
          Warning[:performance] = true                  ; Warning[:performance]
          GC.disable                                    ; GC.enable
          srand(7)                                      ; Random.seed == 7
          Thread.new { sleep }                          ; Thread.list.size
          Thread.abort_on_exception = true              ; Thread.abort_on_exception
          $0 = "mine"                                   ; $0
          require "ostruct"                             ; defined?(OpenStruct)
          """)
  void aChangeShowsInItsOwnRuntimeOnly(String change, String question) {
    try (Ruby changed = Ruby.open();
        Ruby other = Ruby.open()) {
      Object usual = other.eval(question);
      changed.eval(change + "; nil");
      assertEquals(usual, other.eval(question));
      assertNotEquals(usual, changed.eval(question));
    }
  }

  @Test
  void runtimesRunInParallel() throws Exception {
    // Java code holds its runtime's lock, so both get past this only if each has a lock of its own.
    CyclicBarrier both = new CyclicBarrier(2);
    try (Ruby first = Ruby.builder().grant(Grant.JAVA).open();
        Ruby second = Ruby.builder().grant(Grant.JAVA).open()) {
      CompletableFuture<Object> early = CompletableFuture.supplyAsync(() -> meet(first, both));
      assertEquals(1L, (Long) meet(second, both) + (Long) early.get());
    }
  }

  private static Object meet(Ruby ruby, CyclicBarrier barrier) {
    return ruby.compile("meet.rb", "barrier.await(60, unit)", "barrier", "unit")
        .run(barrier, TimeUnit.SECONDS);
  }

  @Test
  void aThousandLeaveNothingBehind() throws InterruptedException {
    openAndClose(100);
    Usage before = Usage.now();
    openAndClose(1000);
    Usage after = Usage.now();
    for (int tries = 0; tries < 40 && !after.isAbout(before); tries++) {
      Thread.sleep(250);
      after = Usage.now();
    }
    assertTrue(after.isAbout(before), before + " became " + after);
  }

  /** One in ten has its code compiled, and leaves a thread and a fiber unfinished. */
  private static void openAndClose(int count) {
    for (int i = 0; i < count; i++) {
      try (Ruby ruby = Ruby.open()) {
        assertEquals(List.of("n" + i), ruby.eval("def n%d = [__method__]; n%1$d".formatted(i)));
        if (i % 10 == 0) {
          ruby.eval(
              """
              def square(n) = n * n
              60_000.times { square(it) }
              ($numbers = [1, 2].each).next
              Thread.new { sleep }
              Thread.pass
              """);
        }
      }
    }
  }

  private record Usage(int threads, int classes, long bytes) {
    static Usage now() {
      System.gc();
      return new Usage(
          ManagementFactory.getThreadMXBean().getThreadCount(),
          ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }

    /** Allows for the JVM's own lazy work. A single class or 2 KB for each runtime is too much. */
    boolean isAbout(Usage earlier) {
      return threads <= earlier.threads + 2
          && classes <= earlier.classes + 50
          && bytes <= earlier.bytes + 2_000_000;
    }
  }
}
