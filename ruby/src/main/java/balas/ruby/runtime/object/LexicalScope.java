package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.RubyMethod;
import org.jspecify.annotations.Nullable;

/** The {@code class} and {@code module} bodies around a piece of code, innermost first. */
public final class LexicalScope {
  public final RubyModule module;

  /** Null at the top level. */
  public final @Nullable LexicalScope parent;

  /** Null where none are in use. */
  public final @Nullable ActiveRefinements refinements;

  public LexicalScope(RubyModule module, @Nullable LexicalScope parent) {
    this(module, parent, parent == null ? null : parent.refinements);
  }

  public LexicalScope(
      RubyModule module, @Nullable LexicalScope parent, @Nullable ActiveRefinements refinements) {
    this.refinements = refinements;
    this.module = module;
    this.parent = parent;
  }

  /** What a call written here finds. */
  public MethodLookup lookup(RubyClass type, RubySymbol name) {
    return refinements == null ? type.methods.lookup(name) : refinements.lookup(type, name);
  }

  /** What a {@code super} written here finds, in the method {@code running}. */
  public MethodLookup lookupAbove(RubyClass type, RubyMethod running) {
    ActiveRefinements active =
        refinements == null && running.definer instanceof Refinement refinement
            ? refinement.inside
            : refinements;
    return active == null ? type.methods.lookupAbove(running) : active.lookupAbove(type, running);
  }
}
