package balas.ruby.runtime.error;

import balas.ruby.parse.SyntaxFailure;
import balas.ruby.runtime.Context;

/**
 * Anything that leaves Ruby frames and runs their {@code ensure} clauses. Has no Java stack trace.
 */
public abstract class Unwind extends RuntimeException {
  private static final long serialVersionUID = 1L;

  protected Unwind() {
    super(null, null, false, false);
  }

  /** What Ruby code is to see of a Java throwable. A bare {@code rescue} lets our own faults by. */
  public static Unwind from(Context ctx, Throwable thrown) {
    if (thrown instanceof Unwind unwind) {
      return unwind;
    } else if (thrown instanceof SyntaxFailure failure) {
      return ctx.errors.syntaxError(failure);
    } else if (thrown instanceof OutOfMemoryError) {
      ctx.runtime.memoryReserve = null;
      return ctx.errors.raise(ErrorClass.NO_MEMORY_ERROR, "failed to allocate memory");
    } else if (thrown instanceof StackOverflowError) {
      return ctx.errors.stackOverflow(thrown);
    }
    StackTraceElement[] trace = thrown.getStackTrace();
    return ctx.errors.raise(
        ctx.classes.fault,
        "internal error in Balas: " + thrown + (trace.length > 0 ? " at " + trace[0] : ""));
  }
}
