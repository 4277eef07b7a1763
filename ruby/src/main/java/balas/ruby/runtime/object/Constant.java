package balas.ruby.runtime.object;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a constant table. It has a value, or a loader that is to define one, or both while
 * the loader finishes.
 */
public final class Constant {
  /** Defines the constant on first use: an autoload, or a deferred part of core. */
  public interface Loader {
    /** May return without having defined it, as when the load is under way already. */
    void load(Context ctx);

    /**
     * Whether a value stored now is one that other threads must wait for the end of the load to
     * see.
     */
    default boolean isUnderWay(Context ctx) {
      return false;
    }

    /** Whether loading may still define it, so that it counts as defined meanwhile. */
    default boolean isPending(Context ctx) {
      return true;
    }
  }

  public final @Nullable Object value;
  public final @Nullable Loader loader;
  public final @Nullable SourceLocation location;

  /** Change these through the table, which tells the caches. */
  boolean hidden;

  boolean deprecated;

  Constant(@Nullable Object value, @Nullable Loader loader, @Nullable SourceLocation location) {
    this.value = value;
    this.loader = loader;
    this.location = location;
  }

  public boolean isPrivate() {
    return hidden;
  }

  public boolean isDeprecated() {
    return deprecated;
  }
}
