package balas.ruby.runtime.value;

import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;

/** An instance of Method. */
public final class BoundMethod extends RubyBasicObject {
  public final Object receiver;
  public final RubyMethod method;

  public BoundMethod(Shape shape, Object receiver, RubyMethod method) {
    super(shape);
    this.receiver = receiver;
    this.method = method;
  }
}
