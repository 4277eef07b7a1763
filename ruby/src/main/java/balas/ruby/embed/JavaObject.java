package balas.ruby.embed;

import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;

/** A Java object held by Ruby. */
final class JavaObject extends RubyBasicObject {
  final Object value;

  JavaObject(Shape shape, Object value) {
    super(shape);
    this.value = value;
  }
}
