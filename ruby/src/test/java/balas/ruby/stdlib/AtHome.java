package balas.ruby.stdlib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.boot.Program;
import balas.ruby.host.Host;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Set;

/** Runs scripts for a user who has no gems but those in the given home folder. */
final class AtHome {
  private AtHome() {}

  /** What the script prints. It must succeed. */
  static String run(Path home, Program program, String script) throws InterruptedException {
    program.script = new Source("test.rb", script.getBytes(UTF_8), 1);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Host host = new SystemHost(InputStream.nullInputStream(), out, out);
    host.environment().keySet().removeAll(Set.of("GEM_HOME", "GEM_PATH", "XDG_DATA_HOME"));
    host.environment().put("HOME", home.toString());
    int status = Engine.execute(host, new RuntimeOptions(JitOptions.OFF, false), program);
    assertEquals(0, status, out.toString(UTF_8));
    return out.toString(UTF_8);
  }
}
