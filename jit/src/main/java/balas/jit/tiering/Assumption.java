package balas.jit.tiering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A named fact that holds until something breaks it, once and for good. */
public final class Assumption {
  /** What must be thrown away when an assumption breaks. */
  public interface Dependent {
    void invalidate(String cause);
  }

  /** For a field that has yet to get a true one. */
  public static final Assumption BROKEN = new Assumption("%s", "nothing was assumed");

  static {
    BROKEN.valid = false;
  }

  private final String breach;
  private final Object subject;
  private boolean valid = true;
  private @Nullable Set<Dependent> dependents;

  /** {@code breach} tells the user what has happened once it breaks, with %s for the subject. */
  public Assumption(String breach, Object subject) {
    this.breach = breach;
    this.subject = subject;
  }

  public boolean isValid() {
    return valid;
  }

  /** Registers a dependent, weakly. Returns false if it is too late. */
  public synchronized boolean register(Dependent dependent) {
    if (valid) {
      if (dependents == null) {
        dependents = Collections.newSetFromMap(new WeakHashMap<>(2));
      }
      dependents.add(dependent);
    }
    return valid;
  }

  public void invalidate() {
    invalidate(breach);
  }

  /** For a caller that knows more exactly what has happened. */
  public void invalidate(String how) {
    List<Dependent> broken;
    synchronized (this) {
      valid = false;
      if (dependents == null) {
        return;
      }
      broken = new ArrayList<>(dependents);
      dependents = null;
    }
    for (Dependent dependent : broken) {
      dependent.invalidate(say(how));
    }
  }

  private String say(String how) {
    return how.replace("%s", subject.toString());
  }

  @Override
  public String toString() {
    return say(breach);
  }
}
