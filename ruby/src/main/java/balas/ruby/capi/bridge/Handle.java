package balas.ruby.capi.bridge;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Java's side of one slot. It is used again for another object when its own has died. */
final class Handle {
  /** When a handle may be freed. */
  enum Life {
    /** As a fresh one. It has no object yet, and C may not have used it. */
    DRAFT,
    /** As soon as C does not name it. C made the object, and has given it to no one to keep. */
    FRESH,
    /** When its object dies, since C may rely on Ruby to keep that alive. */
    TRACKED,
    PINNED
  }

  final int index;
  final long slot;

  /** Zero while it is free. */
  long value;

  Life life = Life.FRESH;

  /** Null while only {@link #weak} holds it. */
  @Nullable Object object;

  @Nullable WeakReference<Object> weak;

  /** The fresh container that this fresh object is in. */
  @Nullable Handle keeper;

  @Nullable Loan loan;

  // The latest rounds of the sweeper in which anything named it, and in which a root did.
  int named;
  int rooted;

  // Its place in the index by object, or in the free list.
  boolean indexed;
  int hash;
  @Nullable Handle next;

  Handle(int index, long slot) {
    this.index = index;
    this.slot = slot;
  }

  /** Its object, if that lives, without holding it. */
  @Nullable Object peek() {
    return object != null || weak == null ? object : weak.get();
  }

  boolean standsFor(Object candidate) {
    return object == candidate || (object == null && weak != null && weak.refersTo(candidate));
  }

  boolean isDead() {
    return object == null && weak != null && weak.refersTo(null);
  }

  void keepIn(@Nullable Handle container) {
    if (life == Life.FRESH && keeper == null) {
      keeper = container;
    } else {
      track();
    }
  }

  void track() {
    if (life != Life.PINNED) {
      life = Life.TRACKED;
    }
  }
}
