package balas.jit.tiering;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Whether one piece of compiled code may still run. Frames on the stack test a call site, which
 * costs nothing once HotSpot has compiled them, since it deoptimizes them when the target changes.
 */
public final class Validity implements Assumption.Dependent {
  private final Consumer<String> onInvalidation;
  private boolean valid = true;
  private @Nullable MutableCallSite site;

  /** {@code onInvalidation} is told the cause, once, under this object's lock. */
  public Validity(Consumer<String> onInvalidation) {
    this.onInvalidation = onInvalidation;
  }

  public void dependOn(Assumption assumption) {
    if (!assumption.register(this)) {
      invalidate(assumption.toString());
    }
  }

  /** A site that keeps its present target for as long as the code is valid. */
  public synchronized MutableCallSite site() {
    if (site == null) {
      site = new MutableCallSite(MethodHandles.constant(boolean.class, true));
    }
    return site;
  }

  /** Runs {@code installer} unless the code has become invalid, which cannot happen meanwhile. */
  public synchronized boolean installIfValid(Runnable installer) {
    if (valid) {
      installer.run();
    }
    return valid;
  }

  @Override
  public synchronized void invalidate(String cause) {
    if (valid) {
      if (site != null) {
        site.setTarget(MethodHandles.constant(boolean.class, false));
      }
      onInvalidation.accept(cause);
      valid = false;
    }
  }
}
