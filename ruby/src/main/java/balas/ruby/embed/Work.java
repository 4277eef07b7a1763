package balas.ruby.embed;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/** What a call from Java does inside a runtime. */
interface Work {
  @Nullable Object run(Context ctx);
}
