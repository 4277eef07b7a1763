package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ConversionTest {
  private final Ruby ruby = Ruby.open();

  @AfterEach
  void close() {
    ruby.close();
  }

  private @Nullable Object inspect(Object value) {
    return ruby.compile("inspect.rb", "value.inspect", "value").run(value);
  }

  @Test
  void bytesStayBytesAndTextStaysText() {
    assertArrayEquals(new byte[] {-1, 0, -61}, (byte[]) ruby.eval("[255, 0, 195].pack('C*')"));
    assertArrayEquals(new byte[] {-1}, (byte[]) ruby.eval("[255.chr]", List.class).getFirst());
    assertArrayEquals(new byte[] {-1}, ruby.eval("\"\\xff\"", byte[].class));
    assertEquals("abc", ruby.eval("'abc'.b"));
    assertEquals("é", ruby.eval("'é'.b", String.class));
    assertEquals(
        List.of("é", "é", "a"),
        ruby.eval(
            "['é'.encode('UTF-16LE'), 'é'.encode('ISO-8859-1').to_sym, 'a'.encode('UTF-16BE').to_sym]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          "\\xff" => java.lang.Object => TypeError
          255.chr => java.lang.String => TypeError
          255.chr => char => TypeError
          255.chr.to_sym => java.lang.Object => TypeError
          {id: 1, "id"=>2} => java.lang.Object => TypeError
          [Set[:a, "a"]] => java.lang.Object => TypeError
          2**53 + 1 => double => TypeError
          2**24 + 1 => float => TypeError
          10**400 => double => TypeError
          1e300 => float => TypeError
          require "bigdecimal"; BigDecimal("NaN") => java.lang.Object => FloatDomainError
          Time.at(2**60) => java.time.Instant => RangeError
          """)
  void whatJavaCannotHoldRaises(String code, Class<?> type, String error) {
    assertEquals(error, Failures.of(() -> ruby.eval(code, type)).rubyClass());
  }

  @Test
  void whatRubyCannotHoldRaises() {
    ruby.eval("ENV['TZ'] = 'Europe/Paris'");
    for (Object value :
        List.of(
            Map.of(1, "a", 1L, "b"),
            Set.of('a', "a"),
            "half \ud83d",
            LocalDateTime.of(2024, 3, 31, 2, 30))) {
      assertEquals("ArgumentError", Failures.of(() -> inspect(value)).rubyClass());
    }
    assertEquals("ArgumentError", Failures.classOf(ruby, "'\ud83d'"));
  }

  @Test
  void decimalsTimesAndSetsGoBothWays() {
    ruby.eval("def same(x) = x; ENV['TZ'] = 'Asia/Tokyo'");
    OffsetDateTime time = OffsetDateTime.parse("2024-02-29T23:59:58.123456789-03:30");
    List<Object> values =
        List.of(
            new BigDecimal("19.90"),
            time,
            LocalDate.of(2024, 2, 29),
            LocalDate.of(1500, 3, 1),
            Set.of("a", List.of(1L)));
    assertEquals(values, ruby.call("same", values));
    assertEquals(
        "[0.199e2, 2024-02-29 23:59:58.123456789 -0330, 1970-01-01 00:00:00 UTC, "
            + "1970-01-01 09:00:00 +0900, 2024-01-02 03:04:00 +0900, Set[1], 90, (3/2)]",
        inspect(
            List.of(
                new BigDecimal("19.90"),
                time,
                Instant.EPOCH,
                Instant.EPOCH.atZone(ZoneId.of("Asia/Seoul")),
                LocalDateTime.of(2024, 1, 2, 3, 4),
                Set.of(1),
                Duration.ofSeconds(90),
                Duration.ofMillis(1500))));
    assertEquals("1500-03-01", ruby.compile("day.rb", "day.to_s", "day").run(values.get(3)));
    assertEquals(Instant.ofEpochSecond(-1, 5), ruby.eval("Time.at(-1, 5, :nsec)", Instant.class));
    assertEquals(LocalDateTime.of(1970, 1, 1, 9, 0), ruby.eval("Time.at(0)", LocalDateTime.class));
    assertEquals(
        ZonedDateTime.parse("2001-02-03T04:05+07:00"),
        ruby.eval("DateTime.new(2001, 2, 3, 4, 5, 0, '+7')", ZonedDateTime.class));
    assertEquals(Duration.ofMillis(-100), ruby.eval("-0.1", Duration.class));
    assertEquals(new BigDecimal(7), ruby.eval("7", BigDecimal.class));
    assertEquals(0x1p60, ruby.eval("2**60", double.class));
    assertEquals(1970L, ruby.eval("Time.at(0)", RubyValue.class).call("year"));
  }

  interface Report extends Supplier<List<Integer>> {
    Map<String, ? extends Set<Short>> groups();

    List<Float>[] rows();

    Function<String, Integer> measure();

    List<Integer> wrong();
  }

  @Test
  void anInterfaceGetsTheElementsThatItDeclares() {
    Report report =
        ruby.eval(
            """
            Class.new do
              def get = [1, 2]
              def groups = {a: Set[3]}
              def rows = [[0.5]]
              def measure = :size.to_proc
              def wrong = [1, "two"]
            end.new
            """,
            Report.class);
    assertEquals(List.of(1, 2), report.get());
    assertEquals(Map.of("a", Set.of((short) 3)), report.groups());
    assertEquals(List.of(0.5f), report.rows()[0]);
    assertEquals(Integer.valueOf(4), report.measure().apply("four"));
    assertEquals("TypeError", Failures.of(report::wrong).rubyClass());
  }

  @Test
  void aCallTakesKeywordsAndABlock() {
    ruby.eval("def f(a = :none, k: 0, **rest) = [a, k, rest.inspect, block_given? && yield(1, 2)]");
    Block sum = values -> (Long) values[0] + (Long) values[1];
    assertEquals(
        List.of(1L, 2L, "{z: nil}", 3L),
        ruby.call("f", 1, Keywords.of("k", 2).and("z", null), sum));
    assertEquals(List.of("none", 0L, "{}", false), ruby.call("f", new Keywords(Map.of())));
    assertEquals(List.of(Map.of("k", 2L), 0L, "{}", false), ruby.call("f", Map.of("k", 2)));
    IllegalStateException thrown = new IllegalStateException();
    Block failing =
        values -> {
          throw thrown;
        };
    assertSame(thrown, Failures.of(() -> ruby.call("f", failing)).getCause());
  }

  @Test
  void anErrorShowsRubysBacktraceAndCause() {
    Script script =
        ruby.compile(
            "order.rb",
            """
            def load_order = {}.fetch(:id)
            begin
              load_order
            rescue KeyError
              raise "no order"
            end
            """);
    RubyError error = Failures.of(script::run);
    StringWriter printed = new StringWriter();
    error.printStackTrace(new PrintWriter(printed));
    assertLinesMatch(
        List.of(
            "balas.ruby.embed.RubyError: order.rb:5:in '<main>': no order (RuntimeError)",
            "\tat ruby.<main>(order.rb:5)",
            ">> the way in >>",
            ".*ConversionTest.anErrorShowsRubysBacktraceAndCause.*",
            ">> the test's callers >>",
            "Caused by: .*key not found: :id \\(KeyError\\)",
            "\tat ruby.Hash#fetch(order.rb:1)",
            "\tat ruby.Object#load_order(order.rb:1)",
            ">> the rest >>"),
        printed.toString().lines().toList());
  }
}
