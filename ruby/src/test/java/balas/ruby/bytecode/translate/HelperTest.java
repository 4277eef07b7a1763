package balas.ruby.bytecode.translate;

import static java.io.InputStream.nullInputStream;
import static java.io.OutputStream.nullOutputStream;
import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.ruby.boot.Engine;
import balas.ruby.host.SystemHost;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.stdlib.coverage.CoverageLibrary;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class HelperTest {
  @Test
  void everyHelperIsAPrimitive() {
    SystemHost host = new SystemHost(nullInputStream(), nullOutputStream(), nullOutputStream());
    RubyRuntime runtime = new Engine(host, RuntimeOptions.DEFAULT).runtime;
    new CoverageLibrary().register(runtime.builtins);
    RubyModule primitives = runtime.classes.primitives;
    List<Helper> missing =
        Arrays.stream(Helper.values())
            .filter(helper -> primitives.findMethod(helper.primitive) == null)
            .toList();
    assertEquals(List.of(), missing);
  }
}
