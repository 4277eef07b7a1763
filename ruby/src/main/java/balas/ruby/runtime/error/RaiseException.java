package balas.ruby.runtime.error;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyException;

/** A Ruby exception on its way up. */
public final class RaiseException extends Unwind {
  private static final long serialVersionUID = 1L;

  public final transient RubyException exception;

  /** Whether tracing has seen it. */
  public boolean reported;

  public RaiseException(RubyException exception) {
    this.exception = exception;
  }

  public boolean isA(Context ctx, ErrorClass error) {
    return ctx.isA(exception, ctx.classes.error(error));
  }

  /** Sets one of the exception's details, such as "key" or "receiver". */
  public RaiseException with(String detail, Object value) {
    exception.setDetail(detail, value);
    return this;
  }

  @Override
  public String getMessage() {
    return exception.message + " (" + exception.realClass() + ")";
  }
}
