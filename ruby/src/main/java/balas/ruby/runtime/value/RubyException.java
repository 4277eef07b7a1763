package balas.ruby.runtime.value;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Exception. */
public final class RubyException extends RubyBasicObject {
  public Object message = NIL;

  /** Null until the exception is first raised. */
  public @Nullable Object cause;

  /** Where it was raised. */
  public @Nullable Backtrace backtrace;

  /** What {@code backtrace} returns, once that has been asked for or set. */
  public @Nullable Object backtraceLines;

  public RubyException(Shape shape) {
    super(shape);
  }

  /** Another of the same class, without the fields. */
  public RubyException copy() {
    RubyException copy = new RubyException(realClass().bareShape);
    copy.message = message;
    copy.cause = cause;
    copy.backtrace = backtrace;
    copy.backtraceLines = backtraceLines;
    return copy;
  }

  /** Something that only some exceptions have, such as "name" or "receiver". Null if unset. */
  public @Nullable Object detail(String name) {
    return getField(RubySymbol.of(name));
  }

  public void setDetail(String name, Object value) {
    setField(RubySymbol.of(name), value);
  }
}
