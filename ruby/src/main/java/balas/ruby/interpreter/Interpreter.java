package balas.ruby.interpreter;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.trace.Tracing;

/** Runs frames, a {@link Step} at a time, and takes what they throw to its handler. */
public final class Interpreter {
  /**
   * Stands for a throw of {@link Context#unwinding}. The JVM takes about a microsecond to throw
   * through each compiled method, so between the interpreter's own frames a throw is returned.
   */
  static final Object UNWINDING = new Object();

  private Interpreter() {}

  /** May give {@link #UNWINDING}. A backtrace takes each method of this class for a Ruby frame. */
  static Object run(Context ctx, Frame frame, Step first) {
    Frame caller = ctx.frame;
    frame.caller = caller;
    ctx.frame = frame;
    Object[] registers = frame.registers;
    Tracing tracing = ctx.tracing;
    Step step = first;
    try {
      while (true) {
        try {
          Object value = step.expression.value(ctx, frame, registers);
          int kind = step.kind;
          if (kind == Step.FINISH) {
            return value;
          } else if (value == UNWINDING) {
            step = Unwinding.handle(ctx, frame, ctx.takeUnwinding());
          } else if (tracing.active) {
            step = Tracer.after(ctx, frame, step, value);
          } else if (kind == Step.RETURN) {
            return value;
          } else {
            step = step.follow(ctx, frame, registers, value);
          }
        } catch (RuntimeException | Error thrown) {
          ctx.frame = frame;
          step = Unwinding.handle(ctx, frame, Unwind.from(ctx, thrown));
        }
      }
    } finally {
      ctx.frame = caller;
      frame.caller = null;
      frame.below = null;
      frame.finished = true;
    }
  }
}
