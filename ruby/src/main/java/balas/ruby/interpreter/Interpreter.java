package balas.ruby.interpreter;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;

/** Runs frames, a {@link Step} at a time, and takes what they throw to its handler. */
public final class Interpreter {
  /**
   * Stands for a throw of {@link Context#unwinding}. The JVM takes about a microsecond to throw
   * through each compiled method, so between the interpreter's own frames a throw is returned.
   */
  static final Object UNWINDING = new Object();

  private Interpreter() {}

  /** May give {@link #UNWINDING}. A backtrace takes each method of this class for a Ruby frame. */
  static Object run(Frame frame, Step first) {
    frame.context().frame = frame;
    Step step = first;
    try {
      while (true) {
        try {
          Object value = step.expression.value(frame);
          int kind = step.kind;
          if (kind == Step.FINISH) {
            return value;
          } else if (value == UNWINDING) {
            step = Unwinding.handle(frame.context(), frame, frame.context().takeUnwinding());
          } else if (frame.context().tracing.active) {
            step = Tracer.after(frame.context(), frame, step, value);
          } else if (kind == Step.RETURN) {
            return value;
          } else {
            step = step.follow(frame, value);
          }
        } catch (RuntimeException | Error thrown) {
          Context ctx = frame.context();
          ctx.frame = frame;
          step = Unwinding.handle(ctx, frame, Unwind.from(ctx, thrown));
        }
      }
    } finally {
      frame.leave();
    }
  }
}
