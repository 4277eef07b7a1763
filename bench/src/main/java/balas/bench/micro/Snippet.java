package balas.bench.micro;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.host.SystemHost;
import balas.ruby.literal.Names;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Ruby source that evaluates to something callable, in a runtime of its own. */
final class Snippet {
  /** How many turns the loop of {@link #looping} makes in a call. */
  static final int TURNS = 10_000;

  private final Engine engine;
  private final Object callable;

  Snippet(JitOptions jit, String source) {
    SystemHost host = new SystemHost(InputStream.nullInputStream(), System.out, System.err);
    engine = new Engine(host, new RuntimeOptions(jit, false));
    callable = engine.run(new Source("snippet.rb", source.getBytes(StandardCharsets.UTF_8), 1));
  }

  /**
   * Sums an expression of the counter {@code i} and of {@code subject}, which the setup returns.
   */
  static Snippet looping(boolean jit, String setup, String expression) {
    return new Snippet(
        jit ? JitOptions.DEFAULT : JitOptions.OFF,
        """
        subject = begin
          %s
        end
        def turns(subject)
          sum = i = 0
          while i < %d
            sum ^= %s
            i += 1
          end
          sum
        end
        -> { turns(subject) }
        """
            .formatted(setup, TURNS, expression));
  }

  Object call() {
    return engine.runtime.mainContext.send(callable, Names.CALL);
  }
}
