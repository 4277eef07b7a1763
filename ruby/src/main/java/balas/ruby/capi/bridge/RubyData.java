package balas.ruby.capi.bridge;

import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An object that wraps a C structure, to which its slot points. */
final class RubyData extends RubyBasicObject {
  final Handle handle;

  /** What its mark function named. Set only while the JVM collects, so that it sees cycles. */
  @Nullable Object marked;

  RubyData(Shape shape, Handle handle) {
    super(shape);
    this.handle = handle;
  }
}
