package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of these would run for minutes or for ever, and the next call would wait for it. */
@Timeout(60)
class LongWorkTest {
  private static final long MILLIS_TO_GET_GOING = 50;
  private static final Ruby RUBY = Ruby.builder().grant(Grant.JAVA).open();

  @BeforeAll
  static void define() {
    RUBY.eval(
        """
        def gate=(latch); $gate = latch; end
        def shared = 60.times.inject([1]) { |part, _| [part, {key: part}] }
        def nested = 60.times.inject([1]) { |part, _| [part, part] }
        HUGE = (1 << 200_000_000) / 7
        TEXT = "a" * 8_000_000
        require "json"
        """);
  }

  @AfterAll
  static void close() {
    RUBY.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 ** 1_000_000_000",
        "HUGE * HUGE",
        "HUGE / (HUGE >> 100_000_001)",
        "HUGE.to_s",
        "Integer.sqrt(HUGE)",
        "(3 ** 500_000).pow(HUGE, 7 ** 10_000)",
        "(HUGE >> 100_000_000).gcd(Random.new(1).rand(1 << 20_000_000))",
        "('7' * 50_000_000).to_i",
        "Rational(1, 3).round(500_000_000)",
        "format('%.500000000f', 1/3r)",
        "Time.at(1/3r).round(500_000_000)",
        "Thread.new { 3 ** 1_000_000_000 }.join",
        "Fiber.new { 3 ** 1_000_000_000 }.resume",
        "begin; 3 ** 1_000_000_000; rescue Exception; retry; ensure; HUGE.to_s; end",
        "TEXT.index('a' * 4_000_000 + 'ba')",
        "TEXT.rindex('a' * 4_000_000 + 'ba')",
        "([TEXT] * 1_000_000).uniq",
        "([TEXT] * 1_000_000).include?(TEXT.succ)",
        "([TEXT, TEXT + ''] * 1_000_000).sort_by(&:itself)",
        "Regexp.new('^(a|aa)+\\\\1$', timeout: 1000).match?('a' * 90 + '!')",
        "shared.hash",
        "shared == shared",
        "nested.join",
        "JSON.generate(nested, max_nesting: false)",
        "sleep"
      })
  void aStopEnds(String code) throws Exception {
    CountDownLatch gate = new CountDownLatch(1);
    RUBY.call("gate=", gate);
    CompletableFuture<RubyError> call =
        CompletableFuture.supplyAsync(
            () -> assertThrows(RubyError.class, () -> RUBY.eval("$gate.count_down; " + code)));
    gate.await();
    Thread.sleep(MILLIS_TO_GET_GOING);
    RUBY.interrupt();
    assertTrue(call.get().wasStopped(), call.get().toString());
    assertEquals(1L, RUBY.eval("Thread.list.size"));
  }

  @Test
  void workThatIsSplitGivesTheSameAnswers() {
    assertEquals(
        "[true, true, true]",
        RUBY.eval(
            """
            count = 2_200_003
            order = Array.new(count) { it * 7919 % count - 1000 }
            [order.sort == (-1000...count - 1000).to_a,
             order.map(&:to_f).sort == Array.new(count) { it - 1000.0 },
             ("abc" * 20_000_000).then { it.size == 60_000_000 && !it.include?("cb") && it.count("a") == 20_000_000 }
            ].inspect
            """));
  }
}
