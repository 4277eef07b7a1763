package balas.ruby.interpreter;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;
import org.jspecify.annotations.Nullable;

/** Runs frames, a {@link Step} at a time, and takes what they throw to its handler. */
public final class Interpreter {

  /** What {@link #execute} returns when it leaves the frame at an instruction still to be run. */
  static final Object PAUSED = new Object();

  private Interpreter() {}

  /** Runs a frame to its end. A backtrace knows this method by name, as one Ruby frame. */
  public static Object run(Context ctx, Frame frame, @Nullable Resumption first) {
    Frame caller = ctx.frame;
    frame.caller = caller;
    ctx.frame = frame;
    Resumption pending = first;
    try {
      while (true) {
        try {
          if (pending != null) {
            pending.resume(ctx, frame);
          }
          Object result = PAUSED;
          while (result == PAUSED) {
            result = ctx.tracing.active ? new Tracer(ctx, frame).run() : execute(ctx, frame);
          }
          if (!frame.replaced || !(result instanceof Resumption resumption)) {
            return result;
          }
          frame.replaced = false;
          pending = resumption;
        } catch (RuntimeException | Error thrown) {
          pending = null;
          ctx.frame = frame;
          Unwind unwind = Unwind.from(ctx, thrown);
          if (ctx.tracing.active) {
            unwind = new Tracer(ctx, frame).thrown(unwind);
          }
          if (frame.replaced || !Unwinding.enterHandler(frame, unwind)) {
            Object result = Unwinding.valueOfJump(unwind, frame);
            if (ctx.tracing.active) {
              new Tracer(ctx, frame).reportExit(Values.orNil(result));
            }
            if (result == null) {
              throw unwind;
            }
            return result;
          }
        }
      }
    } finally {
      ctx.frame = caller;
      frame.caller = null;
      frame.finished = true;
    }
  }

  /** From now on, each frame of the body is offered to {@link Tier#hotLoop} as it starts. */
  public static void offerAtStart(Body body) {
    Step[] steps = Decoder.stepsOf(body);
    if (!(steps[0] instanceof ControlSteps.Offer)) {
      steps[0] = new ControlSteps.Offer(steps[0]);
    }
  }

  /** Runs from the frame's present instruction. */
  static Object execute(Context ctx, Frame frame) {
    return execute(ctx, frame, Decoder.stepsOf(frame.body)[frame.pc]);
  }

  static Object execute(Context ctx, Frame frame, Step first) {
    Object[] registers = frame.registers;
    Step step = first;
    while (true) {
      if (step instanceof Step.Finish finish) {
        return finish.result(frame, registers);
      }
      step = step.run(ctx, frame, registers);
    }
  }

  static Object read(Object[] registers, Object[] constants, int operand) {
    return operand >= 0 ? registers[operand] : constants[~operand];
  }
}
