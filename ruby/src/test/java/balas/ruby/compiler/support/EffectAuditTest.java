package balas.ruby.compiler.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.host.SystemHost;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Dispatch;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Audits builtins as if they had all been declared only to read. */
class EffectAuditTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [1, 2]                                     | reverse  | kept its word
          [1, 2]                                     | reverse! | changed an object
          +"ab"                                      | upcase!  | changed an object
          { a: 1 }                                   | shift    | changed an object
          Object.new                                 | freeze   | changed an object
          [Class.new { def inspect = String.new }.new] | inspect  | ran Ruby code
          """)
  void aBreachIsNamed(String receiver, String name, String verdict) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Engine engine =
        new Engine(
            new SystemHost(InputStream.nullInputStream(), nowhere, nowhere),
            new RuntimeOptions(JitOptions.stressed(1), false));
    Context ctx = engine.runtime.mainContext;
    Object self = engine.run(new Source("audit.rb", receiver.getBytes(UTF_8), 1));
    BuiltinMethod method = (BuiltinMethod) Dispatch.find(ctx, self, RubySymbol.of(name));
    EffectAudit audit = EffectAudit.begin(ctx, method.spec, new Object[] {self});
    method.call0(ctx, self, null);
    assertEquals(verdict, verdictOf(audit));
  }

  private static String verdictOf(EffectAudit audit) {
    try {
      audit.end();
      return "kept its word";
    } catch (IllegalStateException breach) {
      return String.valueOf(breach.getMessage()).replaceFirst(".* but ", "");
    }
  }
}
