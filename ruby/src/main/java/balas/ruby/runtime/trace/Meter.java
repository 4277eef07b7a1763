package balas.ruby.runtime.trace;

import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What measures the coverage of the texts that load while it is set up. */
public interface Meter {
  /** Null for a text that is not measured. */
  @Nullable Set<Probe.Target> targetsIn(Source source, ParseOptions.Kind kind);

  /** Puts counters in the place of the probes, in code that nothing else shares. */
  void adopt(TranslatedSource script, ParseOptions.Kind kind);
}
