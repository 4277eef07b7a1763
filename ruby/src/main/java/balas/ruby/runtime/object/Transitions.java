package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import java.lang.ref.WeakReference;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shapes that adding a field to one shape has led to. Objects with optional fields can have
 * more shapes than fit in memory, so past a class's first few, a shape lasts only while it is in
 * use.
 */
final class Transitions {
  /** Each value is a shape, or a weak reference to one. */
  private final Map<RubySymbol, Object> byName = new HashMap<>(2);

  private int sweepAt = 16;

  @Nullable Shape get(RubySymbol name) {
    return shapeOf(byName.get(name));
  }

  void put(RubySymbol name, Shape shape, boolean lasting) {
    if (byName.size() >= sweepAt) {
      byName.values().removeIf(entry -> shapeOf(entry) == null);
      sweepAt = 2 * byName.size() + 16;
    }
    byName.put(name, lasting ? shape : new WeakReference<>(shape));
  }

  void addTo(Collection<Shape> shapes) {
    for (Object entry : byName.values()) {
      if (shapeOf(entry) instanceof Shape shape) {
        shapes.add(shape);
      }
    }
  }

  private static @Nullable Shape shapeOf(@Nullable Object entry) {
    return (Shape) (entry instanceof WeakReference<?> weak ? weak.get() : entry);
  }
}
