package balas.ruby.runtime.object;

import org.jspecify.annotations.Nullable;

/** The {@code class} and {@code module} bodies around a piece of code, innermost first. */
public final class LexicalScope {
  public final RubyModule module;

  /** Null at the top level. */
  public final @Nullable LexicalScope parent;

  public LexicalScope(RubyModule module, @Nullable LexicalScope parent) {
    this.module = module;
    this.parent = parent;
  }
}
