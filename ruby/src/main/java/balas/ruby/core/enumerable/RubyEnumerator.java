package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Enumerator: a call that waits for its block. */
public class RubyEnumerator extends RubyBasicObject {
  /** Null until the enumerator is initialized. */
  @Nullable Object receiver;

  RubySymbol method = Names.EACH;
  Arguments arguments = Arguments.NONE;

  /** A {@link SizeFunction}, an object that answers {@code call}, or the size itself. */
  Object size = NIL;

  RubyEnumerator(Shape shape) {
    super(shape);
  }

  final RubyEnumerator aim(Object newReceiver, RubySymbol name, Arguments given, Object newSize) {
    receiver = newReceiver;
    method = name;
    arguments = given;
    size = newSize;
    return this;
  }
}
