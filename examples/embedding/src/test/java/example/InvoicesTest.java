package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import balas.ruby.embed.RubyError;
import javax.script.ScriptEngineManager;
import org.junit.jupiter.api.Test;

class InvoicesTest {
  private static final String ORDER = "item,quantity,cents\ntea,10,250\ncup,1,800\n";
  private static final String BULK = "->(item, quantity) { quantity >= 10 ? 20 : 0 }";

  @Test
  void appliesTheCustomersRule() throws Exception {
    try (Invoices invoices = new Invoices()) {
      assertEquals(20, invoices.rule(BULK).percent("tea", 12));
      assertEquals(
          "{\"lines\":{\"tea\":2000,\"cup\":800},\"total\":2800}", invoices.write(ORDER, BULK));
    }
  }

  @Test
  void aRuleCannotReadFiles() throws Exception {
    try (Invoices invoices = new Invoices()) {
      RubyError error =
          assertThrows(RubyError.class, () -> invoices.write(ORDER, "File.read('pom.xml')"));
      assertEquals("Errno::EACCES", error.rubyClass());
    }
  }

  @Test
  void rubyIsAScriptEngineToo() throws Exception {
    assertEquals(42L, new ScriptEngineManager().getEngineByName("ruby").eval("6 * 7"));
  }
}
