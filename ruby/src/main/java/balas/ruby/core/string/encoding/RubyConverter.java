package balas.ruby.core.string.encoding;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Encoding::Converter. */
public final class RubyConverter extends RubyBasicObject {
  /** Null until {@code initialize} has run. */
  @Nullable Conversion conversion;

  RubyConverter(Shape shape) {
    super(shape);
  }

  Conversion conversion(Context ctx) {
    if (conversion == null) {
      throw ctx.errors.typeError("uninitialized encoding converter");
    }
    return conversion;
  }
}
