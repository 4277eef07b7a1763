package balas.ruby.interpreter;

import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import org.jspecify.annotations.Nullable;

/**
 * The steps that stand for no instruction: the ways from the interpreter to compiled code and back.
 */
public final class Detours {
  /** Goes to the frame's present instruction. Unlike the step there, it lets tracing look first. */
  static final Step HERE = Step.detour(new Resume(null));

  /** The first step of a body that is compiled in pieces. */
  static final Step OFFER = Step.detour(new Offer());

  private Detours() {}

  /** Runs a frame to its end, from its present instruction or else from the resumption. */
  public static Object resume(Context ctx, Frame frame, @Nullable Resumption first) {
    frame.enter(ctx);
    return Unwinding.orThrow(ctx, Interpreter.run(frame, resuming(first)));
  }

  /** From now on, each frame of the body is offered to {@link Tier#hotLoop} as it starts. */
  public static void offerAtStart(Body body) {
    body.offersFrames = true;
    body.firstStep = null;
  }

  private static Step resuming(@Nullable Resumption resumption) {
    return resumption == null ? HERE : Step.detour(new Resume(resumption));
  }

  /** At the head of a loop that is hot, or that must let something else run. */
  static Step atLoop(Context ctx, Frame frame, int pc) {
    frame.pc = pc;
    ctx.poll();
    if (frame.iterations > frame.body.loopPatience) {
      frame.iterations = 0;
      Step end = offer(ctx, frame);
      if (end != null) {
        return end;
      }
    }
    frame.pc = Opcode.next(frame.body.code.instructions, pc);
    return HERE;
  }

  /** Null if the compiler has no code to take the frame over with. */
  private static @Nullable Step offer(Context ctx, Frame frame) {
    Object result = ((Interpretation) ctx.runtime.evaluator).tier.hotLoop(ctx, frame);
    if (result instanceof Resumption resumption) {
      frame.replaced = false;
      return resuming(resumption);
    }
    return result == null ? null : Step.finish(result);
  }

  private static final class Resume extends Expression {
    private final @Nullable Resumption resumption;

    Resume(@Nullable Resumption resumption) {
      this.resumption = resumption;
    }

    @Override
    Object compute(Frame frame) {
      if (resumption != null) {
        resumption.resume(frame.context(), frame);
      }
      return Decoder.stepAt(frame.body, frame.pc);
    }
  }

  private static final class Offer extends Expression {
    @Override
    Object compute(Frame frame) {
      Step end = offer(frame.context(), frame);
      return end != null ? end : HERE;
    }
  }
}
