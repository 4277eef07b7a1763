package balas.ruby.runtime.value;

import balas.jit.tiering.Assumption;
import org.jspecify.annotations.Nullable;

/**
 * A place that creates arrays. It remembers what storage they came to need, so later ones start so.
 */
public final class ArraySite {
  /** The widest storage seen, or null before any element. */
  public RubyArray.@Nullable Storage storage;

  private @Nullable Assumption stable;

  /** Holds until {@link #storage} changes. */
  public Assumption stable() {
    if (stable == null) {
      stable =
          new Assumption("%s came to hold another kind of element", "the arrays made at one place");
    }
    return stable;
  }

  void observe(RubyArray.Storage seen) {
    RubyArray.Storage joined =
        storage == null || storage == seen ? seen : RubyArray.Storage.OBJECTS;
    if (joined != storage) {
      storage = joined;
      if (stable != null) {
        stable.invalidate();
        stable = null;
      }
    }
  }
}
