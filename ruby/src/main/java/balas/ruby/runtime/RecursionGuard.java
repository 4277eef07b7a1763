package balas.ruby.runtime;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells an operation such as {@code inspect} that it has come back to an object it is working on.
 */
public final class RecursionGuard {
  private static final class Visit {
    final String operation;
    final Object first;
    final Object second;

    Visit(String operation, Object first, Object second) {
      this.operation = operation;
      this.first = first;
      this.second = second;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Visit that
          && first == that.first
          && second == that.second
          && operation.equals(that.operation);
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(first) * 31 + System.identityHashCode(second);
    }
  }

  /** How many collections' hashes are under way. */
  public int hashDepth;

  private final Set<Visit> visits = new HashSet<>();

  /** False if the pair is under way already. After true, call {@link #leave} in a finally block. */
  public boolean enter(String operation, Object first, Object second) {
    return visits.add(new Visit(operation, first, second));
  }

  public void leave(String operation, Object first, Object second) {
    visits.remove(new Visit(operation, first, second));
  }
}
