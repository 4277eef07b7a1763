package balas.ruby.core.enumerable;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the classes inside Enumerator, which are defined on demand, without a constant lookup each
 * time.
 */
final class EnumeratorShapes {
  private final Map<String, Shape> byPath = new HashMap<>();

  private EnumeratorShapes() {}

  static Shape of(Context ctx, String path) {
    Map<String, Shape> known =
        ctx.runtime.service(EnumeratorShapes.class, runtime -> new EnumeratorShapes()).byPath;
    Shape shape = known.get(path);
    if (shape == null) {
      shape = ((RubyClass) ctx.constant(path)).bareShape;
      known.put(path, shape);
    }
    return shape;
  }
}
