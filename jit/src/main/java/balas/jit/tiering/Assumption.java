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

  private final String kind;
  private final Object subject;
  private boolean valid = true;
  private @Nullable Set<Dependent> dependents;

  public Assumption(String kind, Object subject) {
    this.kind = kind;
    this.subject = subject;
  }

  public boolean isValid() {
    return valid;
  }

  /** Registers a dependent, weakly. Returns false if it is too late. */
  public synchronized boolean register(Dependent dependent) {
    if (valid) {
      if (dependents == null) {
        dependents = Collections.newSetFromMap(new WeakHashMap<>());
      }
      dependents.add(dependent);
    }
    return valid;
  }

  public void invalidate() {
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
      dependent.invalidate(toString());
    }
  }

  @Override
  public String toString() {
    return kind + " " + subject;
  }
}
