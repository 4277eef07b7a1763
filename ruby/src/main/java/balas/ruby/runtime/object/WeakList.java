package balas.ruby.runtime.object;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** A list that does not keep its elements alive, and sheds dead ones as it grows. */
public final class WeakList<T> {
  private final List<WeakReference<T>> references = new ArrayList<>();
  private int sweepAt = 16;

  public void add(T element) {
    if (references.size() >= sweepAt) {
      references.removeIf(reference -> reference.refersTo(null));
      sweepAt = 2 * references.size() + 16;
    }
    references.add(new WeakReference<>(element));
  }

  /** Whether nothing is left of it, dead or alive. */
  boolean isEmpty() {
    return references.isEmpty();
  }

  public List<T> toList() {
    List<T> alive = new ArrayList<>(references.size());
    for (WeakReference<T> reference : references) {
      T element = reference.get();
      if (element != null) {
        alive.add(element);
      }
    }
    return alive;
  }
}
