package example;

import balas.ruby.embed.Ruby;
import balas.ruby.embed.Script;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** Writes invoices, with a discount rule that each customer gives in Ruby. */
public final class Invoices implements AutoCloseable {
  /** What a rule evaluates to. */
  public interface Discount {
    int percent(String item, int quantity);
  }

  private final Ruby ruby = Ruby.builder().timeLimit(Duration.ofSeconds(30)).open();
  private final Script invoice;

  public Invoices() throws IOException {
    try (InputStream in = Invoices.class.getResourceAsStream("invoice.rb")) {
      String code = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      invoice = ruby.compile("invoice.rb", code, "order", "discount");
    }
  }

  public Discount rule(String code) {
    return ruby.eval(code, Discount.class);
  }

  /** The order is CSV with the columns item, quantity and cents. The invoice is JSON. */
  public String write(String order, String rule) {
    return (String) invoice.run(order, ruby.eval(rule));
  }

  @Override
  public void close() {
    ruby.close();
  }
}
