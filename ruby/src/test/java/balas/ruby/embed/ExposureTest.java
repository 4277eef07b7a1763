package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a script can reach of Java without the grant. */
@Timeout(120)
class ExposureTest {
  record Line(String itemName, BigDecimal price) {}

  record Order(int id, List<Line> lines, Object secret) {}

  /** Public, so that compiled code calls it directly. */
  public interface Stock {
    int total(List<Integer> counts);
  }

  static final class Warehouse implements Stock {
    @Override
    public int total(List<Integer> counts) {
      return counts.stream().mapToInt(Integer::intValue).sum();
    }

    public void burn() {
      throw new AssertionError();
    }
  }

  @Test
  void aFunctionBecomesAMethod() {
    try (Ruby ruby = Ruby.open()) {
      ruby.define("add", IntBinaryOperator.class, Math::addExact);
      ruby.define("total", Stock.class, new Warehouse());
      ruby.define("names", Supplier.class, () -> List.of("a"));
      assertEquals(
          List.of(3L, 6L, "A"), ruby.eval("[add(1, 2), total([1, 2, 3]), names[0].upcase]"));
      assertEquals(600_000L, ruby.eval("200_000.times.sum { total([1, add(1, 1)]) }"));
      assertEquals("ArgumentError", Failures.classOf(ruby, "add(1)"));
      assertEquals("TypeError", Failures.classOf(ruby, "total(['a'])"));
      assertEquals("rescued", ruby.eval("add(2**31 - 1, 1) rescue :rescued"));
      assertEquals(
          "NoMethodError",
          Failures.classOf(ruby, "(add(2**31 - 1, 1) rescue $!).java_exception.get_class"));
      assertEquals("NameError", Failures.classOf(ruby, "Java"));
      assertEquals("LoadError", Failures.classOf(ruby, "require 'java'"));
      ruby.eval("def three = add(1, 2); three");
      ruby.define("add", IntBinaryOperator.class, (a, b) -> 0);
      assertEquals(0L, ruby.call("three"));
      assertThrows(IllegalArgumentException.class, () -> ruby.define("f", String.class, ""));
    }
  }

  @Test
  void anObjectHasTheMethodsOfItsExposedTypesAlone() {
    try (Ruby ruby = Ruby.builder().expose(Order.class, Line.class, Stock.class).open()) {
      Order order = new Order(7, List.of(new Line("tea", new BigDecimal("2.5"))), new File("a"));
      ruby.compile("keep.rb", "$order, $stock = order, stock", "order", "stock")
          .run(order, new Warehouse());
      assertEquals(
          List.of(7L, "tea", new BigDecimal("5.0"), 3L, true),
          ruby.eval(
              """
              $order => {id:, lines: [{item_name:, price:}]}
              [id, item_name, price * 2, $stock.total([1, 2]), $order.lines == $order.lines]
              """));
      assertSame(order, ruby.eval("$order"));
      for (String code :
          List.of(
              "$stock.burn",
              "$stock.get_class",
              "$order.getClass",
              "$order.notify",
              "$order.secret.exists")) {
        assertEquals("NoMethodError", Failures.classOf(ruby, code), code);
      }
      assertEquals("TypeError", Failures.classOf(ruby, "$order.class.allocate"));
    }
  }

  @Test
  void withTheGrantResultsStayJavasUntilTheyAreCopied() {
    try (Ruby ruby = Ruby.builder().grant(Grant.JAVA).open()) {
      assertEquals(
          List.of("2024-03-01", 5L),
          ruby.eval(
              """
              require "java"
              day = Java.type("java.time.LocalDate").of(2024, 2, 29).plus_days(1)
              [day.to_s, day.to_ruby.cwday]
              """));
    }
  }
}
