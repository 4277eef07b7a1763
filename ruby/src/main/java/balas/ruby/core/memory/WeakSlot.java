package balas.ruby.core.memory;

import balas.ruby.runtime.object.RubyBasicObject;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A weak reference to a Ruby value. Numbers and the like have no identity to lose, and stay. */
class WeakSlot extends WeakReference<Object> {
  @SuppressWarnings("unused") // Only keeps the referent alive.
  private final @Nullable Object kept;

  WeakSlot(Object value, @Nullable ReferenceQueue<Object> collected) {
    super(value, collected);
    kept = value instanceof RubyBasicObject ? null : value;
  }
}
