package balas.ruby.runtime.object;

import org.jspecify.annotations.Nullable;

/** A module of methods that stand before those of its target, but only where it is in use. */
public final class Refinement extends RubyModule {
  public final RubyModule target;

  /** The module that called {@code refine}. */
  public final RubyModule namespace;

  /** What is in use inside the {@code refine} block. */
  public final ActiveRefinements inside;

  public Refinement(
      Shape shape, RubyModule target, RubyModule namespace, @Nullable ActiveRefinements outside) {
    super(shape, target.runtime);
    this.target = target;
    this.namespace = namespace;
    this.inside = new ActiveRefinements(namespace.refinements, outside);
    // A change to a method here must reach the lookups that start from the target.
    addDependent(target);
  }

  @Override
  public String displayName() {
    return "#<refinement:" + target + "@" + namespace + ">";
  }
}
