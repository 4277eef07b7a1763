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

  /** For {@code instance_eval} of a string: the class whose constants count as the module's own. */
  public final @Nullable RubyModule standsFor;

  public LexicalScope(RubyModule module, @Nullable LexicalScope parent) {
    this(module, parent, parent == null ? null : parent.refinements);
  }

  public LexicalScope(
      RubyModule module, @Nullable LexicalScope parent, @Nullable ActiveRefinements refinements) {
    this(module, parent, refinements, null);
  }

  private LexicalScope(
      RubyModule module,
      @Nullable LexicalScope parent,
      @Nullable ActiveRefinements refinements,
      @Nullable RubyModule standsFor) {
    this.refinements = refinements;
    this.module = module;
    this.parent = parent;
    this.standsFor = standsFor;
  }

  /** Inside an object's singleton class, which does not hide its class while it is still empty. */
  public static LexicalScope insideSingleton(RubyClass singleton, LexicalScope parent) {
    boolean empty =
        !(singleton.attached instanceof RubyModule)
            && singleton.methods.all().isEmpty()
            && singleton.ownAncestors().size() == 1;
    return new LexicalScope(
        singleton, parent, parent.refinements, empty ? singleton.nonSingleton() : null);
  }

  /** For a value that can have no singleton class: it sees the constants of its class. */
  public static LexicalScope insideImmediate(RubyClass type, LexicalScope parent) {
    return new LexicalScope(type, parent, parent.refinements, type);
  }

  /** The same nesting with {@code copy} in the place of {@code original}. */
  public LexicalScope replacing(RubyModule original, RubyModule copy) {
    if (parent == null) {
      return this;
    } else if (module == original) {
      return new LexicalScope(copy, parent, refinements);
    }
    LexicalScope outer = parent.replacing(original, copy);
    return outer == parent ? this : new LexicalScope(module, outer, refinements, standsFor);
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
